#include "story/platform/message_task.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace story {
namespace {

void count_up(const Json& request, const Cancelled& /*brief*/, const MessageTask::Post& post) {
  for (int number = 1; number <= request["to"]; ++number) post(number);
  if (request.contains("fail")) throw InputError("it went wrong");
}

void receive_all(MessageTask& task, std::vector<int>& numbers) {
  while (!task.receive([&](const Json& number) { numbers.push_back(number); })) std::this_thread::yield();
}

TEST(MessageTask, GivesEachMessageInOrderBeforeItEnds) {
  MessageTask task{count_up, {{"to", 3}}};
  std::vector<int> numbers;
  receive_all(task, numbers);
  EXPECT_EQ(numbers, (std::vector{1, 2, 3}));
}

TEST(MessageTask, GivesWhatCameBeforeAFailureAndThenItsCause) {
  MessageTask task{count_up, {{"to", 1}, {"fail", true}}};
  std::vector<int> numbers;
  EXPECT_EQ(trouble_with([&] { receive_all(task, numbers); }), "it went wrong");
  EXPECT_EQ(numbers, std::vector{1});
}

TEST(MessageTask, IsCancelledWhenItIsDestroyed) {
  static bool was_cancelled = false;
  const auto wait = [](const Json& /*request*/, const Cancelled& cancelled,
                       const MessageTask::Post& /*post*/) {
    while (!cancelled) std::this_thread::yield();
    was_cancelled = true;
  };
  std::optional<MessageTask> task{std::in_place, wait, Json()};
  EXPECT_FALSE(task->receive({}));
  task.reset();
  EXPECT_TRUE(was_cancelled);
}

}  // namespace
}  // namespace story
