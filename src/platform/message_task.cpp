#include "story/platform/message_task.hpp"

#include <nlohmann/json.hpp>

#include "story/platform/web_page.hpp"

namespace story {

MessageTask::MessageTask(Work work, const Json& request, std::function<void()> on_start) {
  if constexpr (host::is_browser) {
    // The worker runs the same program, where a function has the same address.
    web_worker_ = web_page::start_worker(reinterpret_cast<std::uintptr_t>(work), request.dump());
    return;
  }
  thread_ = Task<bool>(
      [this, work, text = request.dump(), on_start = std::move(on_start)](const Cancelled& cancelled) {
        if (on_start) on_start();
        run(work, text, cancelled, [this](std::string sent) {
          const std::scoped_lock lock{mutex_};
          texts_.push_back(std::move(sent));
        });
        return true;
      });
}

MessageTask::~MessageTask() {
  if constexpr (host::is_browser) web_page::stop_worker(web_worker_);
}

void MessageTask::run(Work work, const std::string& request, const Cancelled& cancelled,
                      const std::function<void(std::string)>& send) {
  std::string ending;
  try {
    work(Json::parse(request), cancelled, [&](const Json& message) {
      send(Json{{"message", message}}.dump());
    });
  } catch (const std::exception& error) {
    ending = error.what();
  }
  send(Json{{"ending", ending}}.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::optional<std::string> MessageTask::next_text() {
  if constexpr (host::is_browser) return web_page::next_text_from(web_worker_);
  const std::scoped_lock lock{mutex_};
  if (texts_.empty()) return std::nullopt;
  std::string text = std::move(texts_.front());
  texts_.pop_front();
  return text;
}

bool MessageTask::receive(const Post& take) {
  while (const std::optional<std::string> text = next_text()) {
    const Json sent = Json::parse(*text);
    if (sent.contains("message")) {
      take(sent["message"]);
    } else {
      ending_ = sent.at("ending");
    }
  }
  if (ending_ && !ending_->empty()) throw InputError(*ending_);
  return ending_.has_value();
}

}  // namespace story
