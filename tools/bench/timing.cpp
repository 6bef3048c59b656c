#include <algorithm>
#include <chrono>
#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/support/input_error.hpp"
#include "tools/bench/bench.hpp"

namespace argmap {

double time_work(const std::function<void()>& work) {
  std::vector<double> times;
  do {
    const auto start = std::chrono::steady_clock::now();
    work();
    times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  } while (times[0] < 1 && times.size() < 3);
  std::ranges::sort(times);
  return times[times.size() / 2];
}

ProgramRun run_program(const BenchSettings& settings, std::vector<std::string> words,
                       const std::filesystem::path& input) {
  const std::filesystem::path output = settings.scratch / "output";
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.empty() ? "/dev/null" : input.c_str(),
                                   O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                   0600);
  // Linux counts this program's peak memory into a child's, unless it is reset.
  std::ofstream("/proc/self/clear_refs") << 5;
  pid_t child = 0;
  const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw InputError({words[0]}, "cannot start: " + std::generic_category().message(failure));
  int status = 0;
  rusage usage = {};
  wait4(child, &status, 0, &usage);
  std::ostringstream text;
  text << std::ifstream(output).rdbuf();
  return {text.str(), WIFEXITED(status) ? WEXITSTATUS(status) : -1,
          static_cast<double>(usage.ru_maxrss) / 1024};
}

TimedRun time_program(const BenchSettings& settings, const std::vector<std::string>& words) {
  TimedRun timed;
  timed.seconds = time_work([&] { timed.run = run_program(settings, words); });
  return timed;
}

std::vector<std::string> argmap_words(const BenchSettings& settings, std::vector<std::string> arguments,
                                      const std::vector<std::string>& keys, std::size_t threads) {
  arguments.insert(arguments.begin(), settings.program);
  for (const std::string& key : keys) arguments.push_back("--set=" + key);
  arguments.insert(arguments.end(), {"--format=json", "--quiet", "--threads=" + std::to_string(threads)});
  return arguments;
}

}  // namespace argmap
