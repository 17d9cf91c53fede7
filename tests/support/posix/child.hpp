#pragma once

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace story {

/// Another program, which is killed if it outlives this.
class Child {
 public:
  explicit Child(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    if (posix_spawnp(&id_, words[0], nullptr, nullptr, words.data(), environ) != 0)
      throw std::runtime_error("cannot start " + command[0]);
  }
  ~Child() { end(SIGKILL); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  pid_t id() const { return id_; }

  /// Sends the signal, and waits for the exit status.
  int end(int signal) {
    int status = -1;
    if (id_ == 0) return status;  // To `kill`, that would mean every process in our group.
    kill(id_, signal);
    waitpid(std::exchange(id_, 0), &status, 0);
    return status;
  }

 private:
  pid_t id_ = 0;
};

}  // namespace story
