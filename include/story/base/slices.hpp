// Long work that can be spread over frames, where there is no thread for it.
#pragma once

#include <functional>
#include <optional>

namespace story {

/// Each call does a little of it, and the last returns the result.
template <class Result>
using Slices = std::function<std::optional<Result>()>;

template <class Result>
Result all_at_once(const Slices<Result>& next_slice) {
  for (;;) {
    if (std::optional<Result> result = next_slice()) return std::move(*result);
  }
}

}  // namespace story
