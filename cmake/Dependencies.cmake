# Each library comes from the system where its version fits, and otherwise from a pinned commit.
include(FetchContent)
find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)

set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # SDL2 and zstd ask for versions that CMake 4 has dropped.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)

# story_fetch(NAME OWNER/REPOSITORY COMMIT [SUBDIR folder] [ENABLE options...] [DISABLE options...])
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
  FetchContent_Declare(${name} SYSTEM
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} GIT_SUBMODULES ""
    SOURCE_SUBDIR ./${fetch_SUBDIR})
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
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

find_package(SDL2 2.26 CONFIG QUIET)
if(NOT SDL2_FOUND)
  story_fetch(sdl2 libsdl-org/SDL ac13ca9ab691e13e8eebe9684740ddcb0d716203
    ENABLE SDL_STATIC SDL2_DISABLE_INSTALL SDL2_DISABLE_UNINSTALL DISABLE SDL_SHARED SDL_TEST)
  if(NOT TARGET SDL2::SDL2)
    add_library(SDL2::SDL2 ALIAS SDL2-static)
  endif()
endif()

# SDL2_image and SDL2_mixer 2.6 install CMake files with no version in them, so ask pkg-config.
if(SDL2_FOUND AND PKG_CONFIG_FOUND)
  pkg_check_modules(system_sdl_image QUIET IMPORTED_TARGET SDL2_image>=2.6)
  pkg_check_modules(system_sdl_mixer QUIET IMPORTED_TARGET SDL2_mixer>=2.6)
endif()
if(NOT system_sdl_image_FOUND)
  story_fetch(sdl2_image libsdl-org/SDL_image d3c6d5963dbe438bcae0e2b6f3d7cfea23d02829
    DISABLE SDL2IMAGE_INSTALL SDL2IMAGE_SAMPLES SDL2IMAGE_VENDORED SDL2IMAGE_BACKEND_IMAGEIO)
endif()
story_alias(sdl_image PkgConfig::system_sdl_image SDL2_image::SDL2_image-static)

if(NOT system_sdl_mixer_FOUND)
  story_fetch(sdl2_mixer libsdl-org/SDL_mixer 75f318100d220e236c4fcc5a3d0c9ba33d064f3f
    DISABLE SDL2MIXER_INSTALL SDL2MIXER_SAMPLES SDL2MIXER_VENDORED SDL2MIXER_FLAC SDL2MIXER_MOD SDL2MIXER_MP3
            SDL2MIXER_MIDI SDL2MIXER_OPUS)
endif()
story_alias(sdl_mixer PkgConfig::system_sdl_mixer SDL2_mixer::SDL2_mixer-static)

# Elsewhere than on x86-64, a system's Box2D may have been compiled with fused multiply-add.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  find_package(box2d 2.4.1 EXACT CONFIG QUIET)
endif()
if(NOT box2d_FOUND)
  story_fetch(box2d erincatto/box2d 9ebbbcd960ad424e03e5de6e66a40764c16f51bc
    DISABLE BOX2D_BUILD_UNIT_TESTS BOX2D_BUILD_TESTBED)
  add_library(box2d::box2d ALIAS box2d)
endif()

# ImGui's interface changes from one version to the next.
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(system_imgui QUIET IMPORTED_TARGET imgui=1.86)
endif()
if(NOT system_imgui_FOUND)
  story_fetch(imgui ocornut/imgui 512c54bbc062c41c74f8a8bd8ff1fd6bebd1e6d0)
  set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
  list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
  add_library(imgui STATIC ${imgui_sources})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
  set_target_properties(imgui PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
endif()
story_alias(imgui PkgConfig::system_imgui imgui)

find_package(nlohmann_json 3.11 CONFIG QUIET)
if(NOT nlohmann_json_FOUND)
  story_fetch(nlohmann_json nlohmann/json bc889afb4c5bf1c0d8ee29ef35eaaf4c8bef8a5d)
endif()

find_package(zstd 1.5 CONFIG QUIET)
if(NOT zstd_FOUND)
  story_fetch(zstd facebook/zstd 945f27758c0fd67b636103a38dbf050266c6b90a SUBDIR build/cmake
    ENABLE ZSTD_BUILD_STATIC
    DISABLE ZSTD_BUILD_PROGRAMS ZSTD_BUILD_SHARED ZSTD_BUILD_TESTS ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT)
  target_include_directories(libzstd_static SYSTEM INTERFACE $<BUILD_INTERFACE:${zstd_SOURCE_DIR}/lib>)
endif()
story_alias(zstd zstd::libzstd_shared zstd::libzstd_static libzstd_static)

find_package(CLI11 2.1 CONFIG QUIET)
if(NOT CLI11_FOUND)
  story_fetch(cli11 CLIUtils/CLI11 70f8072f9dd2292fd0b9f9e5f58e279f60483ed3)
endif()

find_package(fmt 9 CONFIG QUIET)
if(NOT fmt_FOUND)
  story_fetch(fmt fmtlib/fmt a33701196adfad74917046096bf5a2aa0ab0bb50)
endif()

if(STORY_TESTS)
  find_package(GTest 1.12 CONFIG QUIET)
  if(NOT GTest_FOUND)
    story_fetch(googletest google/googletest 58d77fa8070e8cec2dc1ed015d66b454c8d78850 DISABLE INSTALL_GTEST BUILD_GMOCK)
  endif()
  find_package(benchmark CONFIG QUIET) # Optional: without it there are no benchmarks.
endif()
