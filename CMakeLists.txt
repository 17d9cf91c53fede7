cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "The oldest macOS to run on")
project(SecondStory VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Stealth-puzzle game of rewiring buildings and rewinding time")

option(STORY_TESTS "Build the tests and benchmarks" ON)
option(STORY_WINDOW "Build the game, and not only the parts that need no window" ON)
option(STORY_SYSTEM_LIBRARIES "Use the system's libraries where they fit. Off, all are built and linked in." ON)
option(STORY_FUZZERS "Build the libFuzzer targets, which need Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

# A part may use only parts declared above it.
story_part(base PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
story_part(ecs PUBLIC story::base)
story_part(platform PUBLIC story::base Threads::Threads)
story_part(synth PUBLIC story::base)
story_part(level PUBLIC story::platform)
story_part(sim PUBLIC story::ecs story::level PRIVATE box2d::box2d)
story_part(history PUBLIC story::sim PRIVATE story::zstd)
story_part(saves PUBLIC story::history)
story_part(campaign PUBLIC story::sim)
story_part(settings PUBLIC story::level)
story_part(pilot PUBLIC story::saves)
story_part(solver PUBLIC story::pilot)
story_part(drafting PUBLIC story::solver)

if(STORY_WINDOW)
  story_part(view PUBLIC story::history SDL2::SDL2 PRIVATE story::sdl_image box2d::box2d)
  # On Windows its header brings in windows.h, whose macros would reach the files after it.
  set_source_files_properties(src/view/opengl.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  story_part(audio PUBLIC story::sim story::synth PRIVATE SDL2::SDL2 story::sdl_mixer)
  story_part(input PUBLIC story::view story::settings)
  story_part(ui PUBLIC story::input story::audio story::solver story::campaign story::imgui)
  story_part(editor PUBLIC story::ui story::drafting)
  story_part(app PUBLIC story::editor PRIVATE CLI11::CLI11)
  target_compile_definitions(story_app PRIVATE STORY_VERSION="${PROJECT_VERSION}")

  add_executable(second-story WIN32 src/main.cpp)
  target_link_libraries(second-story PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> story::app story::options)
  include(cmake/GameData.cmake)
  include(cmake/Packaging.cmake)
endif()

if(STORY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
