#pragma once

#include <deque>
#include <filesystem>
#include <initializer_list>
#include <string_view>

namespace argmap {

/// Makes a closed pipe or a limit on file size fail the write, where it would kill the process.
void ignore_write_signals();

/// Whether it is a standard stream, a device or a pipe, which a rename would replace.
bool is_written_in_place(const std::filesystem::path& path);

/// Throws an InputError now if `write_output` plainly could not write there, so that no long run is lost.
void check_writable(const std::filesystem::path& path);

/// A regular file appears whole or not at all, and an earlier one survives a failure. An empty path means
/// standard output. Throws an InputError with the system's reason.
void write_output(const std::filesystem::path& path, std::string_view content);

/// Files that belong together. None is touched until all are on the disk, so a full disk or a stopped run
/// leaves the earlier ones as they were. Both functions throw an InputError with the system's reason.
class OutputSet {
 public:
  OutputSet() = default;
  /// Removes the drafts that were not put in place.
  ~OutputSet();
  OutputSet(const OutputSet&) = delete;
  OutputSet& operator=(const OutputSet&) = delete;

  /// Writes a draft beside the file. A device, a pipe or standard output is written at once.
  void add(const std::filesystem::path& path, std::string_view content);
  /// Puts the drafts in place, in the order in which they were added.
  void commit();

 private:
  struct Entry {
    std::filesystem::path path;
    std::filesystem::path target;
    std::filesystem::path draft;
  };

  std::deque<Entry> entries_;
};

/// The absolute path of the file that a write to `path` would replace. Throws InputError.
std::filesystem::path behind_links(const std::filesystem::path& path);

/// Writes the pieces to `draft`, and once they are on the disk renames that to `target`. Returns 0, or the
/// system's error number, in which case `target` is as it was and there is no draft.
int replace_file(const std::filesystem::path& target, const std::filesystem::path& draft,
                 std::initializer_list<std::string_view> pieces);

}  // namespace argmap
