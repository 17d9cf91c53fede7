# Each library comes from the system where its version fits, and otherwise from a pinned commit.
include(cmake/Libraries.cmake)
find_package(Threads REQUIRED)

if(STORY_SYSTEM_LIBRARIES)
  find_package(nlohmann_json 3.11 CONFIG QUIET)
  find_package(zstd 1.5 CONFIG QUIET)
  find_package(fmt 9 CONFIG QUIET)
  find_package(CLI11 2.1 CONFIG QUIET)
  find_package(SDL2 2.26 CONFIG QUIET)
  find_package(GTest 1.12 CONFIG QUIET)
  if(LINUX) # The benchmarks ask glibc and /proc about memory.
    find_package(benchmark CONFIG QUIET) # Optional: without it there are none.
  endif()

  # A Box2D compiled with fused multiply-add plays a different game.
  find_library(STORY_SYSTEM_BOX2D box2d)
  story_inspect_arithmetic(${STORY_SYSTEM_BOX2D} box2d_arithmetic)
  if(box2d_arithmetic STREQUAL "unfused")
    get_filename_component(box2d_folder ${STORY_SYSTEM_BOX2D} DIRECTORY)
    find_package(box2d 2.4.1 EXACT CONFIG QUIET PATHS ${box2d_folder}/cmake/box2d NO_DEFAULT_PATH)
  endif()

  # SDL2_image and SDL2_mixer 2.6 install CMake files with no version in them, and ImGui installs none.
  find_package(PkgConfig QUIET)
  if(SDL2_FOUND AND PKG_CONFIG_FOUND)
    pkg_check_modules(system_sdl_image QUIET IMPORTED_TARGET SDL2_image>=2.6)
    pkg_check_modules(system_sdl_mixer QUIET IMPORTED_TARGET SDL2_mixer>=2.6)
    pkg_check_modules(system_imgui QUIET IMPORTED_TARGET imgui=1.86) # Its interface changes with each version.
  endif()
endif()

if(NOT nlohmann_json_FOUND)
  story_fetch(nlohmann_json nlohmann/json bc889afb4c5bf1c0d8ee29ef35eaaf4c8bef8a5d)
endif()

if(NOT zstd_FOUND)
  story_fetch(zstd facebook/zstd 945f27758c0fd67b636103a38dbf050266c6b90a SUBDIR build/cmake
    ENABLE ZSTD_BUILD_STATIC
    DISABLE ZSTD_BUILD_PROGRAMS ZSTD_BUILD_SHARED ZSTD_BUILD_TESTS ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT)
  target_include_directories(libzstd_static SYSTEM INTERFACE $<BUILD_INTERFACE:${zstd_SOURCE_DIR}/lib>)
endif()
story_alias(zstd zstd::libzstd_shared zstd::libzstd_static libzstd_static)

if(NOT fmt_FOUND)
  story_fetch(fmt fmtlib/fmt a33701196adfad74917046096bf5a2aa0ab0bb50)
endif()

if(NOT box2d_FOUND)
  story_fetch(box2d erincatto/box2d 9ebbbcd960ad424e03e5de6e66a40764c16f51bc
    DISABLE BOX2D_BUILD_UNIT_TESTS BOX2D_BUILD_TESTBED)
  add_library(box2d::box2d ALIAS box2d)
endif()

if(STORY_TESTS AND NOT GTest_FOUND)
  story_fetch(googletest google/googletest 58d77fa8070e8cec2dc1ed015d66b454c8d78850 DISABLE INSTALL_GTEST BUILD_GMOCK)
endif()

if(NOT STORY_WINDOW)
  return()
endif()

if(NOT CLI11_FOUND)
  story_fetch(cli11 CLIUtils/CLI11 70f8072f9dd2292fd0b9f9e5f58e279f60483ed3)
endif()

if(NOT SDL2_FOUND)
  story_fetch(sdl2 libsdl-org/SDL ac13ca9ab691e13e8eebe9684740ddcb0d716203
    ENABLE SDL_STATIC SDL2_DISABLE_INSTALL SDL2_DISABLE_UNINSTALL SDL_LIBC DISABLE SDL_SHARED SDL_TEST SDL_SNDIO)
  if(NOT TARGET SDL2::SDL2)
    add_library(SDL2::SDL2 ALIAS SDL2-static)
  endif()
endif()

# The game reads SVG and writes PNG, and synthesises all its sound.
if(NOT system_sdl_image_FOUND)
  set(unused AVIF BMP GIF JPG JXL LBM PCX PNM QOI TGA TIF WEBP XCF XPM XV INSTALL SAMPLES VENDORED BACKEND_IMAGEIO)
  list(TRANSFORM unused PREPEND SDL2IMAGE_)
  story_fetch(sdl2_image libsdl-org/SDL_image d3c6d5963dbe438bcae0e2b6f3d7cfea23d02829 DISABLE ${unused})
endif()
story_alias(sdl_image PkgConfig::system_sdl_image SDL2_image::SDL2_image-static)

if(NOT system_sdl_mixer_FOUND)
  set(unused FLAC MOD MP3 MIDI OPUS INSTALL SAMPLES VENDORED)
  list(TRANSFORM unused PREPEND SDL2MIXER_)
  story_fetch(sdl2_mixer libsdl-org/SDL_mixer 75f318100d220e236c4fcc5a3d0c9ba33d064f3f DISABLE ${unused})
endif()
story_alias(sdl_mixer PkgConfig::system_sdl_mixer SDL2_mixer::SDL2_mixer-static)

if(NOT system_imgui_FOUND)
  story_fetch(imgui ocornut/imgui 512c54bbc062c41c74f8a8bd8ff1fd6bebd1e6d0)
  set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
  list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
  add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui_sources})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
  set_target_properties(imgui PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF CXX_STANDARD 17)
endif()
story_alias(imgui PkgConfig::system_imgui imgui)
