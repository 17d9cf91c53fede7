#include "story/platform/folders.hpp"

#include <cstdlib>
#include <sstream>

#ifdef _WIN32
#include <shlobj.h>
#endif

#include "story/base/text.hpp"

namespace story {
namespace {

#ifdef _WIN32

Path path_in_environment(const Path& variable) {
  const wchar_t* value = _wgetenv(variable.c_str());
  return value != nullptr ? value : L"";
}

Path users_documents() {
  wchar_t* known = nullptr;
  const bool found = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_Documents, 0, nullptr, &known));
  Path folder = found ? Path(known) : path_in_environment("USERPROFILE") / "Documents";
  CoTaskMemFree(known);
  return folder;
}

#else

Path path_in_environment(const Path& variable) {
  const char* value = std::getenv(variable.c_str());
  return value != nullptr ? value : "";
}

Path users_documents() {
  const Path home = path_in_environment("HOME");
  const Path config = path_in_environment("XDG_CONFIG_HOME");
  const Path user_dirs = (config.empty() ? home / ".config" : config) / "user-dirs.dirs";
  std::error_code unreadable;
  const bool listed = std::filesystem::is_regular_file(user_dirs, unreadable);
  return documents_folder(listed ? real_disk().read(user_dirs, megabyte) : "", home);
}

#endif

}  // namespace

Path documents_folder(std::string_view user_dirs, const Path& home) {
  constexpr std::string_view key = "XDG_DOCUMENTS_DIR=";
  constexpr std::string_view home_prefix = "$HOME/";
  Path folder = home / "Documents";
  std::istringstream lines{std::string(user_dirs)};
  for (std::string line; std::getline(lines, line);) {
    if (!trimmed(line).starts_with(key)) continue;
    std::string value;
    std::istringstream(std::string(trimmed(line).substr(key.size()))) >> std::quoted(value);
    if (value.starts_with(home_prefix)) folder = home / to_path(value.substr(home_prefix.size()));
    if (value.starts_with('/')) folder = to_path(value);
  }
  return folder;
}

PlayerFolder PlayerFolder::find() {
  const Path chosen = path_in_environment("SECOND_STORY_HOME");
  return {chosen.empty() ? users_documents() / "My Games" / "Second Story" : chosen};
}

}  // namespace story
