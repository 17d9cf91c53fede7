include(GoogleTest)

# story_tool(NAME FOLDER libraries...) makes the program story_NAME from the sources in tests/FOLDER.
function(story_tool name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(story_${name} ${sources})
  target_link_libraries(story_${name} PRIVATE ${ARGN} story::options)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(story_test_support STATIC ${sources})
target_include_directories(story_test_support PUBLIC .)
target_link_libraries(story_test_support PUBLIC story::drafting story::campaign story::settings story::synth story::options)
target_compile_definitions(story_test_support PRIVATE STORY_SOURCE="${PROJECT_SOURCE_DIR}" INTERFACE SDL_MAIN_HANDLED)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER sources EXCLUDE REGEX "/window/[^/]*$")
if(NOT STORY_WINDOW)
  list(FILTER sources EXCLUDE REGEX "/(app|audio|fuzz|input)/[^/]*$")
endif()
add_executable(story_tests ${sources})
target_link_libraries(story_tests PRIVATE story_test_support story::zstd GTest::gtest_main)
gtest_discover_tests(story_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

story_tool(hashes hashes story::pilot)
add_test(NAME golden-hashes COMMAND story_hashes ${PROJECT_SOURCE_DIR}/levels/missions ${CMAKE_CURRENT_SOURCE_DIR}/hashes/golden.txt)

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

add_library(story_puppet STATIC support/puppet/puppet.cpp)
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
endif()

# These drive the real window with real key and mouse events, on a display of their own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  story_tool(window_tests window story_test_support story::app GTest::gtest_main)
  target_compile_definitions(story_window_tests PRIVATE STORY_GAME="$<TARGET_FILE:second-story>")
  add_dependencies(story_window_tests second-story)
  # Without -noreset the server restarts when one game closes, and refuses the next meanwhile.
  add_test(NAME window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" $<TARGET_FILE:story_window_tests>)
  set_tests_properties(window PROPERTIES RUN_SERIAL ON)
endif()
