#include "story/sharing/pack_files.hpp"

#include <functional>
#include <set>

#include <fmt/format.h>

#include "story/level/level_file.hpp"
#include "story/level/pictures.hpp"
#include "story/platform/file_names.hpp"
#include "zip.hpp"

namespace story {
namespace {

constexpr std::array<std::string_view, 3> pack_folders{"missions", "story", "art"};

/// Only these names ever become paths.
bool is_wanted(std::string_view name) {
  if (name == campaign_file_name) return true;
  const std::string_view folder = name.substr(0, name.find('/'));
  const std::string_view file = name.substr(std::min(folder.size() + 1, name.size()));
  if (!is_plain_file_name(file)) return false;
  const std::string extension = extension_of(to_path(file));
  if (folder == "art") return is_picture_file(to_path(file));
  return (folder == "missions" && extension == ".plan") ||
         ((folder == "missions" || folder == "story") && extension == ".json");
}

void require_file_count(std::size_t count) {
  if (count > most_pack_files)
    throw InputError(fmt::format("it has more than the limit of {} files", most_pack_files));
}

void require_pack_size(std::size_t bytes) {
  if (bytes > largest_pack)
    throw InputError(fmt::format("it unpacks to more than the limit of {} MB", largest_pack / megabyte));
}

/// Two such names are one file on Windows and on a Mac.
void require_distinct_names(const PackFiles& pack) {
  std::set<std::string> names;
  for (const auto& [name, bytes] : pack.files) {
    if (!names.insert(keyword(name)).second)
      throw InputError("two files differ only in their capitals: " + in_quotes(name));
  }
}

/// The names in the archive, with slashes as they should be.
std::vector<std::string> names_in(const ZipReader& zip) {
  require_file_count(zip.count());
  std::vector<std::string> names(zip.count());
  for (std::size_t index = 0; index < names.size(); ++index) {
    std::string& name = names[index] = zip.name(index);
    std::ranges::replace(name, '\\', '/');
    if (name.starts_with("./")) name.erase(0, 2);
    if (name.starts_with('/') || ("/" + name + "/").find("/../") != std::string::npos || name.find(':') == 1)
      throw InputError("a file's name leads out of the pack: " + in_quotes(name));
  }
  return names;
}

std::string top_folder_in(const std::vector<std::string>& names) {
  if (std::ranges::count(names, campaign_file_name) > 0) return {};
  for (const std::string& name : names) {
    const std::size_t length = name.find('/') + 1;
    if (name.substr(length) == campaign_file_name) return name.substr(0, length);
  }
  throw InputError(fmt::format("it has no {}", campaign_file_name));
}

}  // namespace

bool is_pack(const Path& path) { return extension_of(path) == ".zip" || is_folder(path); }

void require_no_links(const Path& folder) {
  std::vector<Path> paths{folder / campaign_file_name};
  for (const std::string_view name : pack_folders) {
    paths.push_back(folder / name);
    std::ranges::copy(real_disk().list(folder / name), std::back_inserter(paths));
  }
  for (const Path& path : paths) {
    std::error_code unknown;
    if (std::filesystem::is_symlink(path, unknown))
      throw InputError(to_text(path), "a pack may not have a link to somewhere else");
  }
}

PackFiles PackFiles::load(const Path& zip_or_folder) {
  const Disk& disk = real_disk();
  if (!is_folder(zip_or_folder)) return unzip(disk.read(zip_or_folder, largest_pack), zip_or_folder);
  PackFiles pack;
  const Path normal = zip_or_folder.lexically_normal();
  pack.root = normal.has_filename() ? normal : normal.parent_path();
  if (pack.root.filename() == "." || pack.root.filename() == "..")
    pack.root = std::filesystem::weakly_canonical(std::filesystem::absolute(pack.root));
  require_no_links(pack.root);
  std::vector<std::string> names{std::string(campaign_file_name)};
  for (const std::string_view folder : pack_folders) {
    for (const Path& file : disk.list(pack.root / folder))
      names.push_back(fmt::format("{}/{}", folder, to_text(file.filename())));
  }
  std::erase_if(names, std::not_fn(is_wanted));
  std::size_t total = 0;
  within(to_text(pack.root), [&] {
    require_file_count(names.size());
    for (const std::string& name : names) {
      std::error_code unknown;
      const auto size = std::filesystem::file_size(pack.root / to_path(name), unknown);
      require_pack_size(total += unknown ? 0 : static_cast<std::size_t>(size));
    }
  });
  for (const std::string& name : names) pack.files[name] = disk.read(pack.root / to_path(name), largest_pack);
  within(to_text(pack.root), [&] { require_distinct_names(pack); });
  return pack;
}

PackFiles PackFiles::unzip(std::string_view bytes, const Path& root) {
  PackFiles pack;
  pack.root = root;
  within(to_text(root), [&] {
    const ZipReader zip{bytes};
    const std::vector<std::string> names = names_in(zip);
    const std::string top = top_folder_in(names);
    std::map<std::string, std::size_t> wanted;
    std::size_t total = 0;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (!names[index].starts_with(top) || !is_wanted(names[index].substr(top.size()))) continue;
      require_pack_size(total += zip.size(index));
      wanted[names[index].substr(top.size())] = index;
    }
    for (const auto& [name, index] : wanted) pack.files[name] = zip.read(index);
    require_distinct_names(pack);
  });
  return pack;
}

std::string PackFiles::zipped() const { return zip_of(files); }

std::string PackFiles::read(const Path& file, std::size_t most_bytes) const {
  const std::u8string name = file.lexically_relative(root).generic_u8string();
  const auto found = files.find({name.begin(), name.end()});
  if (found == files.end()) throw InputError(to_text(file), "the pack has no such file");
  if (found->second.size() > most_bytes)
    throw InputError(to_text(file), fmt::format("is larger than the limit of {} MB", most_bytes / megabyte));
  return found->second;
}

std::vector<Path> PackFiles::list(const Path& folder) const {
  std::vector<Path> paths;
  for (const auto& [name, bytes] : files) {
    Path file = root / to_path(name);
    if (file.parent_path() == folder) paths.push_back(std::move(file));
  }
  return paths;
}

}  // namespace story
