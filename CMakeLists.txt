cmake_minimum_required(VERSION 3.25)
project(SecondStory VERSION 0.1.0 LANGUAGES C CXX)

option(STORY_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/GameData.cmake)

# A part may use only parts declared above it. Down to `pilot`, none needs a window.
story_part(base PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
story_part(ecs PUBLIC story::base)
story_part(platform PUBLIC story::base Threads::Threads)
story_part(level PUBLIC story::platform)
story_part(sim PUBLIC story::ecs story::level PRIVATE box2d::box2d)
story_part(history PUBLIC story::sim PRIVATE story::zstd)
story_part(saves PUBLIC story::history)
story_part(campaign PUBLIC story::level)
story_part(settings PUBLIC story::level)
story_part(pilot PUBLIC story::saves)
story_part(view PUBLIC story::history SDL2::SDL2 PRIVATE story::sdl_image)
story_part(input PUBLIC story::view)
story_part(ui PUBLIC story::input story::saves story::campaign story::settings story::imgui)
story_part(app PUBLIC story::ui story::pilot PRIVATE CLI11::CLI11)

target_compile_definitions(story_app PRIVATE STORY_VERSION="${PROJECT_VERSION}")
add_executable(second-story src/main.cpp)
target_link_libraries(second-story PRIVATE story::app story::options $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)

if(STORY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
