// Each file in findings/TARGET once made that target fail.

#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace story {
namespace {

TEST(FuzzTargets, AcceptTheirSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::vector<std::string> seeds = target.seeds();
    ASSERT_FALSE(seeds.empty()) << target.name;
    EXPECT_EQ(error_from([&] { target.feed(seeds.front()); }), "no error") << target.name;
  }
}

TEST(FuzzTargets, PlayOrRefuseAllThatOnceBrokeThem) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const Path& file : real_disk().list(source_file("tests/fuzz/findings/" + target.name)))
      EXPECT_NO_THROW(error_from([&] { target.feed(contents_of(file)); })) << to_text(file);
  }
}

}  // namespace
}  // namespace story
