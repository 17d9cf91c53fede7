# Helpers for Dependencies.cmake.
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/Unfused.cmake)

set(STORY_SOURCES ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Sources that stand in for downloads, a folder each")

set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # SDL2 and zstd ask for versions that CMake 4 has dropped.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0091 NEW) # They must all take MSVC's runtime from CMAKE_MSVC_RUNTIME_LIBRARY.

# story_fetch(NAME OWNER/REPOSITORY COMMIT [SUBDIR folder] [ENABLE options...] [DISABLE options...])
# Only what the game links is built, and none of it is installed.
function(story_fetch name repository commit)
  cmake_parse_arguments(PARSE_ARGV 3 fetch "" "SUBDIR" "ENABLE;DISABLE")
  foreach(option IN LISTS fetch_ENABLE)
    set(${option} ON CACHE BOOL "" FORCE)
  endforeach()
  foreach(option IN LISTS fetch_DISABLE ITEMS BUILD_SHARED_LIBS)
    set(${option} OFF CACHE BOOL "" FORCE)
  endforeach()
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)

  if(EXISTS ${STORY_SOURCES}/${name})
    string(TOUPPER ${name} upper_name)
    set(FETCHCONTENT_SOURCE_DIR_${upper_name} ${STORY_SOURCES}/${name})
  endif()
  # CMake 3.25 cannot exclude what it adds from installing. So it is given a folder with nothing to add.
  FetchContent_Declare(${name} SOURCE_SUBDIR nothing
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} GIT_SUBMODULES "")
  FetchContent_MakeAvailable(${name})
  set(source ${${name}_SOURCE_DIR})
  if(EXISTS ${source}/${fetch_SUBDIR}/CMakeLists.txt)
    add_subdirectory(${source}/${fetch_SUBDIR} ${PROJECT_BINARY_DIR}/_deps/${name}-build EXCLUDE_FROM_ALL SYSTEM)
  endif()
  set(${name}_SOURCE_DIR ${source} PARENT_SCOPE)
endfunction()

# Gives one name to a library whose target is called differently from one source to the next.
function(story_alias name)
  add_library(story::${name} INTERFACE IMPORTED)
  foreach(candidate IN LISTS ARGN)
    if(TARGET ${candidate})
      target_link_libraries(story::${name} INTERFACE ${candidate})
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "None of these targets exists: ${ARGN}")
endfunction()
