# Emscripten, as scripts/install-web-tools installs it.
get_filename_component(tools ${CMAKE_CURRENT_LIST_DIR}/../../build/web-tools ABSOLUTE)
file(GLOB emscripten ${tools}/lib/emscripten-*)
set(CMAKE_CROSSCOMPILING_EMULATOR ${tools}/bin/node)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/web_libc.cmake)
# Or each of the libraries' other checks would start the compiler twice more, to ask for these.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES EMSCRIPTEN_VERSION CMAKE_C_COMPILER_VERSION CMAKE_CXX_COMPILER_VERSION)

# Every object must agree on these two.
set(CMAKE_C_FLAGS_INIT "-pthread -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB")
