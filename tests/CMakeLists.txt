include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(story_test_support STATIC ${sources})
target_include_directories(story_test_support PUBLIC .)
target_link_libraries(story_test_support PUBLIC story::drafting story::options)
target_compile_definitions(story_test_support PRIVATE STORY_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(story_puppet STATIC support/puppet/puppet.cpp)
target_link_libraries(story_puppet PUBLIC story_test_support story::app)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER sources EXCLUDE REGEX "/window/[^/]*$")
add_executable(story_tests ${sources})
target_link_libraries(story_tests PRIVATE story_puppet story::zstd GTest::gtest_main)
gtest_discover_tests(story_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(story_soak soak/main.cpp)
target_link_libraries(story_soak PRIVATE story_test_support)
add_test(NAME soak COMMAND story_soak 500000)

add_executable(story_tour tour/main.cpp)
target_link_libraries(story_tour PRIVATE story_puppet story::sdl_image)

add_executable(story_audit audit/main.cpp)
target_link_libraries(story_audit PRIVATE story_test_support story::campaign)

add_executable(story_sounds sound/main.cpp)
target_link_libraries(story_sounds PRIVATE story::synth story::options)

# These drive the real window with real key and mouse events, on a display of their own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
  add_executable(window_tests ${sources})
  target_link_libraries(window_tests PRIVATE story_test_support story::app GTest::gtest_main)
  target_compile_definitions(window_tests PRIVATE STORY_GAME="$<TARGET_FILE:second-story>")
  add_dependencies(window_tests second-story)
  # Without -noreset the server restarts when one game closes, and refuses the next meanwhile.
  add_test(NAME window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" $<TARGET_FILE:window_tests>)
  set_tests_properties(window PROPERTIES RUN_SERIAL ON)
endif()

if(benchmark_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
  add_executable(story_benchmarks ${sources})
  target_link_libraries(story_benchmarks PRIVATE story_test_support benchmark::benchmark_main)
  add_executable(story_frames benchmarks/window/frames.cpp)
  target_link_libraries(story_frames PRIVATE story_puppet benchmark::benchmark_main)
endif()
