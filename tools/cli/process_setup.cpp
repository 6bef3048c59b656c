#include "tools/cli/process_setup.hpp"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <gmp.h>
#include <unistd.h>

#include "tools/cli/command.hpp"
#include "tools/io/output_file.hpp"

namespace argmap {
namespace {

// GMP would abort, and its functions cannot be left by an exception.
void* block_or_exit(void* block) {
  if (block != nullptr) return block;
  std::fputs(out_of_memory_message, stderr);
  std::_Exit(static_cast<int>(ExitCode::fault));
}

// The next file to be opened would take a closed stream's number, and get what was meant for the stream.
// Writing to this stand-in fails as it should.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

}  // namespace

void prepare_process() {
  fill_closed_streams();
  ignore_write_signals();
  mp_set_memory_functions([](std::size_t size) { return block_or_exit(std::malloc(size)); },
                          [](void* block, std::size_t /*old_size*/, std::size_t size) {
                            return block_or_exit(std::realloc(block, size));
                          },
                          nullptr);
}

}  // namespace argmap
