// A file or an argument cannot be used. The message is written for the player.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace story {

class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(const std::string& place, const std::string& cause) : std::runtime_error(place + ": " + cause) {}
};

/// Calls `read`, and puts `place` before the message of any InputError from it.
template <class Read>
auto within(const std::string& place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(place, error.what());
  }
}

/// The message of the InputError that `work` throws, or an empty text if it throws none.
template <class Work>
std::string trouble_with(Work work) {
  try {
    work();
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

/// What `read` returns, or nothing if it throws an InputError.
template <class Read>
auto if_readable(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace story
