// Zip archives in memory, through libzip. Every failure is an InputError.
#pragma once

#include <map>
#include <memory>
#include <string>

struct zip;

namespace story {

class ZipReader {
 public:
  /// The bytes must outlive it.
  explicit ZipReader(std::string_view bytes);

  std::size_t count() const;
  std::string name(std::size_t index) const;
  /// What the archive claims.
  std::size_t size(std::size_t index) const;
  /// Refuses an entry that is not of the size that it claims.
  std::string read(std::size_t index) const;

 private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

/// The same files always give the same bytes.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace story
