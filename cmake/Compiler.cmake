find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would make arm64 play a different game from x86-64. Set here so that a fetched Box2D has it too.
if(NOT MSVC)
  add_compile_options(-ffp-contract=off)
elseif(MSVC_VERSION LESS 1930)
  message(FATAL_ERROR "Visual Studio 2022 or later is needed: earlier ones may fuse multiplications and additions.")
endif()

# A packaged game must start on a machine that has no compiler's runtime.
set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
if(MINGW)
  add_link_options(-static)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT STORY_SYSTEM_LIBRARIES)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

if(STORY_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_library(story_options INTERFACE)
add_library(story::options ALIAS story_options)
if(WIN32)
  target_compile_definitions(story_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(MSVC)
  target_compile_options(story_options INTERFACE /W4 /we4062 /utf-8 /bigobj /Zc:preprocessor)
else()
  target_compile_options(story_options INTERFACE
    -Werror=switch -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

# story_part(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes story::NAME from src/NAME and include/story/NAME.
function(story_part name)
  cmake_parse_arguments(PARSE_ARGV 1 uses "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  if(sources)
    add_library(story_${name} STATIC ${sources})
    target_include_directories(story_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src/${name})
    target_link_libraries(story_${name} PUBLIC ${uses_PUBLIC} PRIVATE ${uses_PRIVATE} story::options)
    if(NOT CMAKE_UNITY_BUILD) # Half of each file's time would go on these, which the lowest parts' headers bring in anyway.
      target_precompile_headers(story_${name} PRIVATE
        <algorithm> <chrono> <filesystem> <functional> <future> <memory> <optional> <string> <vector>)
    endif()
  else()
    add_library(story_${name} INTERFACE)
    target_link_libraries(story_${name} INTERFACE ${uses_PUBLIC})
  endif()
  add_library(story::${name} ALIAS story_${name})
endfunction()
