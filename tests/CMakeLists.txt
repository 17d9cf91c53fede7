include(GoogleTest)

# story_tool(NAME FOLDER libraries...) makes the program story_NAME from the sources in tests/FOLDER.
function(story_tool name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(story_${name} ${sources})
  target_link_libraries(story_${name} PRIVATE ${ARGN} story::options)
endfunction()

function(story_runs_the_game target)
  target_compile_definitions(${target} PRIVATE STORY_GAME="$<TARGET_FILE:second-story>")
  add_dependencies(${target} second-story)
endfunction()

story_tool(hashes hashes story::generator)
add_test(NAME golden-hashes COMMAND story_hashes ${PROJECT_SOURCE_DIR}/levels/missions ${CMAKE_CURRENT_SOURCE_DIR}/hashes/golden.txt)
set_tests_properties(golden-hashes PROPERTIES LABELS same-play)
story_tool(ticks ticks story::pilot)

if(EMSCRIPTEN) # The rest is tested in a browser, by scripts/test-web.
  set_target_properties(story_hashes story_ticks PROPERTIES LINK_OPTIONS "-sNODERAWFS;-sEXIT_RUNTIME")
  file(WRITE ${PROJECT_BINARY_DIR}/package.json "{}") # Or Node would take it for a module, as the project's own are.
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(story_test_support STATIC ${sources})
target_include_directories(story_test_support PUBLIC .)
target_link_libraries(story_test_support PUBLIC story::sharing story::generator story::settings story::synth story::options)
target_compile_definitions(story_test_support PRIVATE STORY_SOURCE="${PROJECT_SOURCE_DIR}" INTERFACE SDL_MAIN_HANDLED)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER sources EXCLUDE REGEX "/(limits|window)/[^/]*$")
if(NOT STORY_WINDOW)
  list(FILTER sources EXCLUDE REGEX "/(app|audio|fuzz|input|ui)/[^/]*$")
endif()
add_executable(story_tests ${sources})
target_link_libraries(story_tests PRIVATE story_test_support story::zstd GTest::gtest_main)
gtest_discover_tests(story_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# story_test_arithmetic(NAME TARGET fused|unfused) looks for fused multiply-add in the library's machine code.
function(story_test_arithmetic name target expected)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DCMAKE_OBJDUMP=${CMAKE_OBJDUMP} -DLIBRARY=$<TARGET_FILE:${target}>
    -DEXPECTED=${expected} -P ${PROJECT_SOURCE_DIR}/cmake/Unfused.cmake)
  set_tests_properties(${name} PROPERTIES LABELS same-play)
endfunction()

if(NOT MSVC) # It has no objdump, and fuses only if it is asked to.
  add_library(story_fused STATIC hashes/fused/fused.cpp)
  target_compile_options(story_fused PRIVATE -O2 -ffp-contract=fast)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(story_fused PRIVATE -mfma)
  endif()
  story_test_arithmetic(fused-code-is-noticed story_fused fused)
  story_test_arithmetic(box2d-is-unfused box2d::box2d unfused)
  story_test_arithmetic(sim-is-unfused story_sim unfused)
endif()

if(NOT CMAKE_HOST_WIN32) # Its file: URLs have another form.
  add_test(NAME download COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/download
    -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/download_test.cmake)
endif()

story_tool(soak soak story_test_support)
add_test(NAME soak COMMAND story_soak 500000)

story_tool(audit audit story_test_support)
story_tool(sounds sound story::synth)

if(benchmark_FOUND)
  story_tool(benchmarks benchmarks story_test_support box2d::box2d benchmark::benchmark_main)
endif()

if(NOT STORY_WINDOW)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS support/puppet/*.cpp)
add_library(story_puppet STATIC ${sources})
target_link_libraries(story_puppet PUBLIC story_test_support story::app)
add_library(story_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(story_fuzz_targets PUBLIC story_test_support story::input PRIVATE story::zstd)
target_link_libraries(story_tests PRIVATE story_puppet story_fuzz_targets)

# Every build compiles libFuzzer's entry points, so that they cannot rot.
add_library(story_fuzz_entry OBJECT fuzz/libfuzzer/entry.cpp)
target_link_libraries(story_fuzz_entry PUBLIC story_fuzz_targets)
if(STORY_FUZZERS)
  add_executable(story_fuzz)
  target_link_libraries(story_fuzz PRIVATE story_fuzz_entry -fsanitize=fuzzer)
endif()

story_tool(tour tour story_puppet story::sdl_image)
if(benchmark_FOUND)
  story_tool(frames benchmarks/window story_puppet benchmark::benchmark_main)
  story_tool(launch benchmarks/launch story_test_support benchmark::benchmark_main)
  story_runs_the_game(story_launch)
endif()

if(WIN32 AND CMAKE_CROSSCOMPILING) # `script` gives Wine a terminal.
  add_test(NAME terminal-shows-any-letter
    COMMAND script --quiet --command "'${CMAKE_CROSSCOMPILING_EMULATOR}' '$<TARGET_FILE:second-story>' run 無.json" /dev/null)
  set_tests_properties(terminal-shows-any-letter PROPERTIES PASS_REGULAR_EXPRESSION "無\\.json:")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  story_tool(limits_tests limits story_test_support story::zstd GTest::gtest_main)
  story_runs_the_game(story_limits_tests)
  if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize") # The caps are for what ships.
    gtest_discover_tests(story_limits_tests DISCOVERY_MODE PRE_TEST)
  endif()

  # These drive the real window with real key and mouse events, on a display of their own.
  story_tool(window_tests window story_test_support story::app GTest::gtest_main)
  story_runs_the_game(story_window_tests)
  # Without -noreset the server restarts when one game closes, and refuses the next meanwhile.
  add_test(NAME window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" $<TARGET_FILE:story_window_tests>)
  set_tests_properties(window PROPERTIES RUN_SERIAL ON)

  add_test(NAME pictures COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
    $<TARGET_FILE:story_tour> check ${CMAKE_CURRENT_BINARY_DIR}/pictures "\"vsync\": false")
  set_tests_properties(pictures PROPERTIES RUN_SERIAL ON ENVIRONMENT SDL_AUDIODRIVER=dummy)
endif()
