# Each library comes from the system where its version fits, and otherwise from a pinned archive.
include(cmake/Libraries.cmake)
find_package(Threads REQUIRED)

if(STORY_SYSTEM_LIBRARIES)
  find_package(nlohmann_json 3.11 CONFIG QUIET)
  find_package(zstd 1.5 CONFIG QUIET)
  find_package(fmt 9 CONFIG QUIET)
  find_package(CLI11 2.1 CONFIG QUIET)
  find_package(SDL2 2.26 CONFIG QUIET)
  find_package(GTest 1.12 CONFIG QUIET)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # The benchmarks ask glibc and /proc about memory.
    find_package(benchmark 1.7 CONFIG QUIET) # Optional: without it there are none.
  endif()

  # A Box2D compiled with fused multiply-add plays a different game.
  find_library(STORY_SYSTEM_BOX2D box2d)
  story_inspect_arithmetic(${STORY_SYSTEM_BOX2D} box2d_arithmetic)
  if(box2d_arithmetic STREQUAL "unfused")
    get_filename_component(box2d_folder ${STORY_SYSTEM_BOX2D} DIRECTORY)
    find_package(box2d 2.4.1 EXACT CONFIG QUIET PATHS ${box2d_folder}/cmake/box2d NO_DEFAULT_PATH)
  endif()

  # SDL2_image and SDL2_mixer 2.6 install CMake files with no version in them, libzip's name programs that may be
  # missing, and ImGui installs none.
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(system_libzip QUIET IMPORTED_TARGET libzip>=1.7)
  endif()
  if(SDL2_FOUND AND PKG_CONFIG_FOUND)
    pkg_check_modules(system_sdl_image QUIET IMPORTED_TARGET SDL2_image>=2.6)
    pkg_check_modules(system_sdl_mixer QUIET IMPORTED_TARGET SDL2_mixer>=2.6)
    pkg_check_modules(system_imgui QUIET IMPORTED_TARGET imgui=1.86) # Its interface changes with each version.
  endif()
endif()

if(NOT nlohmann_json_FOUND)
  story_fetch(nlohmann_json 3.11.2 https://github.com/nlohmann/json/archive/refs/tags/v<version>.tar.gz
    d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
endif()

if(NOT zstd_FOUND)
  story_fetch(zstd 1.5.4 https://github.com/facebook/zstd/releases/download/v<version>/zstd-<version>.tar.gz
    0f470992aedad543126d06efab344dc5f3e171893810455787d38347343a4424 SUBDIR build/cmake
    ENABLE ZSTD_BUILD_STATIC
    DISABLE ZSTD_BUILD_PROGRAMS ZSTD_BUILD_SHARED ZSTD_BUILD_TESTS ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT)
  target_include_directories(libzstd_static SYSTEM INTERFACE $<BUILD_INTERFACE:${zstd_SOURCE_DIR}/lib>)
endif()
story_alias(zstd zstd::libzstd_shared zstd::libzstd_static libzstd_static)

if(NOT system_libzip_FOUND)
  # zlib's own CMake file writes into its source, and makes a target that libzip cannot find.
  story_source(zlib 1.3.1 https://github.com/madler/zlib/releases/download/v<version>/zlib-<version>.tar.gz
    9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
  set(zlib_sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
  list(TRANSFORM zlib_sources PREPEND ${zlib_SOURCE_DIR}/)
  add_library(story_zlib STATIC EXCLUDE_FROM_ALL ${zlib_sources})
  target_include_directories(story_zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
  set_target_properties(story_zlib PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
  add_library(ZLIB::ZLIB INTERFACE IMPORTED GLOBAL)
  target_link_libraries(ZLIB::ZLIB INTERFACE story_zlib)
  set(ZLIB_INCLUDE_DIR ${zlib_SOURCE_DIR})
  set(ZLIB_LIBRARY story_zlib)

  set(unused COMMONCRYPTO GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 LZMA ZSTD FDOPEN)
  list(TRANSFORM unused PREPEND ENABLE_)
  story_fetch(libzip 1.11.3 https://github.com/nih-at/libzip/releases/download/v<version>/libzip-<version>.tar.xz
    9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b
    DISABLE ${unused} BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL)
endif()
story_alias(zip PkgConfig::system_libzip zip)

if(NOT fmt_FOUND)
  story_fetch(fmt 9.1.0 https://github.com/fmtlib/fmt/archive/<version>.tar.gz
    5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2)
endif()
if(STORY_HEADER_ONLY_FMT)
  story_alias(fmt fmt::fmt-header-only)
else()
  story_alias(fmt fmt::fmt)
endif()

if(NOT box2d_FOUND)
  story_fetch(box2d 2.4.1 https://github.com/erincatto/box2d/archive/refs/tags/v<version>.tar.gz
    d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
    DISABLE BOX2D_BUILD_UNIT_TESTS BOX2D_BUILD_TESTBED)
  add_library(box2d::box2d ALIAS box2d)
endif()

if(STORY_TESTS AND NOT GTest_FOUND AND NOT EMSCRIPTEN)
  story_fetch(googletest 1.12.1 https://github.com/google/googletest/archive/refs/tags/release-<version>.tar.gz
    81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2 DISABLE INSTALL_GTEST BUILD_GMOCK)
endif()

if(NOT STORY_WINDOW)
  return()
endif()

if(NOT CLI11_FOUND)
  story_fetch(cli11 2.1.2 https://github.com/CLIUtils/CLI11/archive/v<version>.tar.gz
    26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
endif()

if(NOT SDL2_FOUND)
  story_fetch(sdl2 2.32.10 https://github.com/libsdl-org/SDL/releases/download/release-<version>/SDL2-<version>.tar.gz
    5f5993c530f084535c65a6879e9b26ad441169b3e25d789d83287040a9ca5165
    ENABLE SDL_STATIC SDL2_DISABLE_INSTALL SDL2_DISABLE_UNINSTALL SDL_LIBC DISABLE SDL_SHARED SDL_TEST SDL_SNDIO)
  if(NOT TARGET SDL2::SDL2)
    add_library(SDL2::SDL2 ALIAS SDL2-static)
  endif()
endif()

# The game reads SVG and writes PNG, and synthesises all its sound.
if(NOT system_sdl_image_FOUND)
  set(unused AVIF BMP GIF JPG JXL LBM PCX PNM QOI TGA TIF WEBP XCF XPM XV INSTALL SAMPLES VENDORED BACKEND_IMAGEIO)
  list(TRANSFORM unused PREPEND SDL2IMAGE_)
  story_fetch(sdl2_image 2.6.3 https://github.com/libsdl-org/SDL_image/releases/download/release-<version>/SDL2_image-<version>.tar.gz
    931c9be5bf1d7c8fae9b7dc157828b7eee874e23c7f24b44ba7eff6b4836312c DISABLE ${unused})
endif()
story_alias(sdl_image PkgConfig::system_sdl_image SDL2_image::SDL2_image-static)

if(NOT system_sdl_mixer_FOUND)
  set(unused FLAC MOD MP3 MIDI OPUS INSTALL SAMPLES VENDORED)
  list(TRANSFORM unused PREPEND SDL2MIXER_)
  story_fetch(sdl2_mixer 2.6.2 https://github.com/libsdl-org/SDL_mixer/releases/download/release-<version>/SDL2_mixer-<version>.tar.gz
    8cdea810366decba3c33d32b8071bccd1c309b2499a54946d92b48e6922aa371 DISABLE ${unused})
endif()
story_alias(sdl_mixer PkgConfig::system_sdl_mixer SDL2_mixer::SDL2_mixer-static)

if(NOT system_imgui_FOUND)
  story_fetch(imgui 1.86 https://github.com/ocornut/imgui/archive/refs/tags/v<version>.tar.gz
    6ba6ae8425a19bc52c5e067702c48b70e4403cd339cba02073a462730a63e825)
  set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
  list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
  add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui_sources})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
  target_compile_options(imgui PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-w>) # A new Clang warns for pages.
  set_target_properties(imgui PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF CXX_STANDARD 17)
endif()
story_alias(imgui PkgConfig::system_imgui imgui)
