// story_fuzz TARGET CORPUS [libFuzzer's flags...]. A corpus that does not exist yet is made from the seeds.

#include <algorithm>
#include <iostream>
#include <random>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "story/base/json.hpp"
#include "story/platform/safe_write.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace story {
namespace {

const FuzzTarget* chosen = nullptr;

void gather(Json& value, std::vector<Json*>& values) {
  values.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& inner : value) gather(inner, values);
}

/// Changes one value and leaves the syntax whole, which a change of bytes seldom does.
void mutate_json(Json& document, std::minstd_rand& random) {
  static const Json extremes =
      Json::parse(R"([0, -1, 1, 2, 3, 6, 0.001, 1e-30, 60, 500, 2000, 9999, -9999, 86400,
    32767, -1000000, 5184000, 1073741824, 2147483647, 1e300, true, false, null, "", "../x", "{}%n", "日本", [], {}])");
  std::vector<Json*> values;
  gather(document, values);
  Json& victim = *values[random() % values.size()];
  const Json donor = *values[random() % values.size()];
  const auto any_in = [&](auto& list) {
    return std::next(list.begin(), static_cast<int>(random() % list.size()));
  };
  const auto choice = random() % 4;
  if (victim.is_structured() && !victim.empty() && choice == 0) {
    victim.erase(any_in(victim));
  } else if (victim.is_array() && !victim.empty()) {
    victim.push_back(choice == 1 ? donor : Json(*any_in(victim)));
  } else if (victim.is_object() && donor.is_object() && !donor.empty()) {
    const auto member = any_in(donor);
    victim[member.key()] = member.value();
  } else if (victim.is_number() && choice < 2) {
    victim = victim.get<double>() + (static_cast<double>(random() % 21) - 10) / (choice == 0 ? 1 : 10);
  } else {
    victim = choice % 2 == 0 ? donor : *any_in(extremes);
  }
}

}  // namespace
}  // namespace story

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace story;
  for (const FuzzTarget& target : fuzz_targets()) {
    if (*count >= 3 && target.name == (*arguments)[1]) chosen = &target;
  }
  if (chosen == nullptr) {
    std::cerr << "usage: story_fuzz TARGET CORPUS [FLAGS...]; tests/fuzz/targets.cpp lists the targets\n";
    std::exit(2);
  }
  const Path corpus = to_path((*arguments)[2]);
  int number = 0;
  for (const std::string& seed : exists(corpus) ? std::vector<std::string>() : chosen->seeds())
    write_file(real_disk(), corpus / std::to_string(++number), seed);
  (*arguments)[1] = (*arguments)[0];
  ++*arguments;
  --*count;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    story::chosen->feed({data, size});
  } catch (const story::InputError&) {
    // A proper refusal.
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  using namespace story;
  std::minstd_rand random{seed};
  try {
    if (random() % 3 == 0) return LLVMFuzzerMutate(data, size, most);
    Json document = parse_json(std::string(data, data + size));
    for (auto changes = random() % 3 + 1; changes > 0; --changes) mutate_json(document, random);
    const std::string text = document.dump().substr(0, most);
    return static_cast<std::size_t>(std::ranges::copy(text, data).out - data);
  } catch (const InputError&) {
    return LLVMFuzzerMutate(data, size, most);
  }
}
// NOLINTEND(readability-identifier-naming)
