#include "tools/io/streamed_file.hpp"

#include <cerrno>
#include <utility>

#include <unistd.h>

#include "tools/io/draft.hpp"
#include "tools/io/output_file.hpp"

namespace argmap {

StreamedFile::StreamedFile(std::filesystem::path path) : path_(std::move(path)) {
  if (is_written_in_place(path_)) {
    file_ = std::fopen(path_.c_str(), "ae");
  } else {
    target_ = behind_links(path_);
    draft_ = fresh_draft_path(target_);
    file_ = std::fopen(draft_.c_str(), "wxe");
  }
  require(file_ != nullptr);
}

StreamedFile::~StreamedFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void StreamedFile::require(bool has_worked) const {
  if (!has_worked) refuse_output(path_, errno);
}

void StreamedFile::write(std::string_view text) {
  require(std::fwrite(text.data(), 1, text.size(), file_) == text.size());
}

void StreamedFile::commit() {
  require(std::fflush(file_) == 0 && (draft_.empty() || ::fsync(::fileno(file_)) == 0));
  require(std::fclose(std::exchange(file_, nullptr)) == 0);
  if (draft_.empty()) return;
  inherit_permissions(draft_, target_);
  require(std::rename(draft_.c_str(), target_.c_str()) == 0);
  draft_.clear();
  sync_folder(target_.parent_path());
}

}  // namespace argmap
