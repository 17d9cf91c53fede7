#include "story/base/reflect.hpp"

#include <algorithm>

#include "story/base/text.hpp"

namespace story {

std::vector<std::string> split_names(std::string_view identifiers) {
  std::vector<std::string> names;
  for (std::size_t start = 0; start < identifiers.size();) {
    const std::size_t end = std::min(identifiers.find(',', start), identifiers.size());
    std::string name{trimmed(identifiers.substr(start, end - start))};
    if (name.ends_with('_')) name.pop_back();
    std::ranges::replace(name, '_', '-');
    names.push_back(std::move(name));
    start = end + 1;
  }
  return names;
}

}  // namespace story
