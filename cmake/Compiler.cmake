find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would make arm64 play a different game from x86-64. Set here so that a fetched Box2D has it too.
if(NOT MSVC)
  add_compile_options(-ffp-contract=off)
endif()

add_library(story_options INTERFACE)
add_library(story::options ALIAS story_options)
if(MSVC)
  target_compile_options(story_options INTERFACE /W4 /utf-8 /Zc:preprocessor)
else()
  target_compile_options(story_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

# story_part(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes story::NAME from src/NAME and include/story/NAME.
function(story_part name)
  cmake_parse_arguments(PARSE_ARGV 1 uses "" "" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  if(sources)
    add_library(story_${name} STATIC ${sources})
    target_include_directories(story_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(story_${name} PUBLIC ${uses_PUBLIC} PRIVATE ${uses_PRIVATE} story::options)
  else()
    add_library(story_${name} INTERFACE)
    target_link_libraries(story_${name} INTERFACE ${uses_PUBLIC})
  endif()
  add_library(story::${name} ALIAS story_${name})
endfunction()
