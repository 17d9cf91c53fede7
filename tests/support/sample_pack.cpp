#include "support/sample_pack.hpp"

#include <fmt/format.h>

namespace story {

PackFiles sample_pack(int version) {
  PackFiles pack;
  pack.root = "odd-jobs.zip";
  pack.files["campaign.json"] = fmt::format(R"({{"format": 1, "name": "Odd Jobs", "version": {},
      "chapters": [{{"name": "Only", "missions": [{{"id": "one", "pay": 100}}, {{"id": "back-door"}}, {{"id": "three"}}]}}],
      "shop": [{{"gear": "boots", "price": 80, "from": "back-door"}}]}})",
                                            version);
  for (const auto& [file, name] : {std::pair{"01-one", "One"}, {"back-door", "Two"}, {"03-three", "Three"}}) {
    pack.files[fmt::format("missions/{}.json", file)] =
        fmt::format(R"({{"format": 1, "name": "{}", "size": [30, 12], "proof": ["walk exit"],
        "things": [{{"kind": "self", "at": [4, 0], "id": "me"}}, {{"kind": "exit", "at": [7, 0], "id": "exit"}},
                   {{"kind": "decor", "art": "logo", "at": [12, 1]}}]}})",
                    name);
  }
  pack.files["story/one.json"] =
      R"({"format": 1, "before": [{"from": "ada", "text": "Well?"}, {"replies": [{"text": "Yes.", "sets": "agreed"}]}]})";
  pack.files["art/logo.svg"] = sample_svg;
  return pack;
}

}  // namespace story
