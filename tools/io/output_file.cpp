#include "tools/io/output_file.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <optional>
#include <set>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/io/draft.hpp"

namespace argmap {
namespace {

// These return 0, or the system's error number. This one leaves in `content` what it did not write.
int write_all(int descriptor, std::string_view& content) {
  while (!content.empty()) {
    const ssize_t written = ::write(descriptor, content.data(), content.size());
    if (written < 0 && errno == EAGAIN) {
      // The caller made its pipe nonblocking, and is slow to read.
      pollfd writable = {descriptor, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (written < 0 && errno != EINTR) {
      return errno;
    }
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

int write_file(const std::filesystem::path& path, int flags, std::initializer_list<std::string_view> pieces) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) return errno;
  int reason = 0;
  for (std::string_view piece : pieces) {
    if (reason == 0) reason = write_all(descriptor, piece);
  }
  if (reason == 0 && (flags & O_CREAT) != 0 && ::fsync(descriptor) != 0) reason = errno;
  if (::close(descriptor) != 0 && reason == 0) reason = errno;
  return reason;
}

// Where the shell sent the stream to a file, a failed write is taken back, unless others wrote there too.
int write_stream(int descriptor, std::string_view content) {
  struct stat before = {};
  const bool is_file = ::fstat(descriptor, &before) == 0 && S_ISREG(before.st_mode);
  std::string_view rest = content;
  const int reason = write_all(descriptor, rest);
  const auto written = static_cast<off_t>(content.size() - rest.size());
  struct stat after = {};
  if (reason != 0 && is_file && ::fstat(descriptor, &after) == 0 &&
      after.st_size == before.st_size + written && ::ftruncate(descriptor, before.st_size) == 0) {
    ::lseek(descriptor, before.st_size, SEEK_SET);
  }
  return reason;
}

int write_draft(const std::filesystem::path& target, const std::filesystem::path& draft,
                std::initializer_list<std::string_view> pieces) {
  const int reason = write_file(draft, O_CREAT | O_EXCL, pieces);
  if (reason == 0) inherit_permissions(draft, target);
  return reason;
}

// These names may lead to a log file, which a rename would replace.
std::optional<int> named_stream(const std::filesystem::path& path) {
  if (path.empty() || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  const std::string name = path.filename().string();
  int descriptor = 0;
  const auto [end, failure] = std::from_chars(name.data(), name.data() + name.size(), descriptor);
  const bool is_number = failure == std::errc() && end == name.data() + name.size();
  return is_number && path.parent_path() == "/dev/fd" ? std::optional(descriptor) : std::nullopt;
}

}  // namespace

void ignore_write_signals() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

std::filesystem::path behind_links(const std::filesystem::path& path) {
  std::error_code failure;
  std::filesystem::path target = std::filesystem::weakly_canonical(std::filesystem::absolute(path), failure);
  // That leaves a link to a file which is yet to be made.
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; !failure && std::filesystem::is_symlink(target, ignored); ++links) {
    if (links == most_links) refuse_output(path, ELOOP);
    const std::filesystem::path next = target.parent_path() / std::filesystem::read_symlink(target, ignored);
    target = std::filesystem::weakly_canonical(next, failure);
  }
  if (failure) refuse_output(path, failure.value());
  return target;
}

bool is_written_in_place(const std::filesystem::path& path) {
  std::error_code ignored;
  return named_stream(path) || std::filesystem::is_other(path, ignored);
}

void check_writable(const std::filesystem::path& path) {
  if (is_written_in_place(path)) return;
  const std::filesystem::path target = behind_links(path);
  if (std::filesystem::is_directory(target) || !target.has_filename()) refuse_output(path, EISDIR);
  if (::access((target.parent_path() / ".").c_str(), W_OK) != 0) refuse_output(path, errno);
  if (::access(target.c_str(), W_OK) != 0 && errno != ENOENT) refuse_output(path, errno);
}

void write_output(const std::filesystem::path& path, std::string_view content) {
  OutputSet output;
  output.add(path, content);
  output.commit();
}

OutputSet::~OutputSet() {
  for (const Entry& entry : entries_) ::unlink(entry.draft.c_str());
}

void OutputSet::add(const std::filesystem::path& path, std::string_view content) {
  int reason = 0;
  if (const std::optional<int> stream = named_stream(path)) {
    reason = write_stream(*stream, content);
  } else if (is_written_in_place(path)) {
    reason = write_file(path, 0, {content});
  } else {
    check_writable(path);
    const std::filesystem::path target = behind_links(path);
    entries_.push_back({path, target, fresh_draft_path(target)});
    reason = write_draft(target, entries_.back().draft, {content});
  }
  if (reason != 0) refuse_output(path, reason);
}

void OutputSet::commit() {
  std::set<std::filesystem::path> folders;
  for (; !entries_.empty(); entries_.pop_front()) {
    const Entry& entry = entries_.front();
    if (::rename(entry.draft.c_str(), entry.target.c_str()) != 0) refuse_output(entry.path, errno);
    folders.insert(entry.target.parent_path());
  }
  for (const std::filesystem::path& folder : folders) sync_folder(folder);
}

int replace_file(const std::filesystem::path& target, const std::filesystem::path& draft,
                 std::initializer_list<std::string_view> pieces) {
  ::unlink(draft.c_str());
  int reason = write_draft(target, draft, pieces);
  if (reason == 0 && ::rename(draft.c_str(), target.c_str()) != 0) reason = errno;
  if (reason == 0) {
    sync_folder(target.parent_path());
  } else {
    ::unlink(draft.c_str());
  }
  return reason;
}

}  // namespace argmap
