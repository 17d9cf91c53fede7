#include "story/platform/terminal.hpp"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace story {

#ifdef _WIN32

namespace {

bool leads_nowhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; }

// Left alone, the C library hands a console one byte at a time, as if each were a letter.
void keep_letters_whole(std::FILE* file, std::ostream& stream) {
  if (_isatty(_fileno(file)) == 0) return;
  _setmode(_fileno(file), _O_BINARY);
  std::setvbuf(file, nullptr, _IOFBF, BUFSIZ);
  stream << std::unitbuf;
}

}  // namespace

ParentTerminal::ParentTerminal() {
  // A stream that goes to a file or a pipe must stay there.
  const bool needs_output = leads_nowhere(STD_OUTPUT_HANDLE);
  const bool needs_errors = leads_nowhere(STD_ERROR_HANDLE);
  // Access is denied to a program that was handed its console at the start, as under Wine.
  if (AttachConsole(ATTACH_PARENT_PROCESS) == 0 && GetLastError() != ERROR_ACCESS_DENIED) return;
  if (needs_output) std::freopen("CONOUT$", "w", stdout);
  if (needs_errors) std::freopen("CONOUT$", "w", stderr);
  former_code_page_ = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  keep_letters_whole(stdout, std::cout);
  keep_letters_whole(stderr, std::cerr);
}

ParentTerminal::~ParentTerminal() {
  std::fflush(nullptr);
  if (former_code_page_ != 0) SetConsoleOutputCP(former_code_page_);
}

bool ParentTerminal::shows_errors() { return _isatty(_fileno(stderr)) != 0; }
bool ParentTerminal::loses_errors() { return leads_nowhere(STD_ERROR_HANDLE); }

#else

ParentTerminal::ParentTerminal() = default;
ParentTerminal::~ParentTerminal() { std::fflush(nullptr); }

bool ParentTerminal::shows_errors() { return isatty(fileno(stderr)) != 0; }
bool ParentTerminal::loses_errors() { return false; }

#endif

}  // namespace story
