#include "tools/cluster/checkpoint.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "core/support/input_error.hpp"
#include "tools/cluster/job_list.hpp"
#include "tools/io/output_file.hpp"

namespace argmap {
namespace {

constexpr std::string_view checkpoint_line = "argmap-checkpoint/1\n";
constexpr std::string_view checkpoint_name = checkpoint_line.substr(0, checkpoint_line.find('/') + 1);
constexpr std::size_t checksum_size = 64;

std::filesystem::path checkpoint_target(const std::filesystem::path& path) {
  if (std::error_code ignored; std::filesystem::is_other(path, ignored))
    throw InputError({path.string()}, "a checkpoint must be a regular file");
  check_writable(path);
  return behind_links(path);
}

// The names are fixed, so the next run takes over whatever a killed one left.
std::filesystem::path hidden_companion(const std::filesystem::path& target, std::string_view ending) {
  return target.parent_path() / fmt::format(".{}.argmap-{}", target.filename().string(), ending);
}

}  // namespace

Checkpoint::Checkpoint(const std::filesystem::path& path, Fingerprint fingerprint)
    : name_(path.string()),
      target_(checkpoint_target(path)),
      fingerprint_(std::move(fingerprint)),
      lock_(hidden_companion(target_, "lock")) {
  if (!lock_.is_held()) throw InputError({name_}, "another running argmap holds this checkpoint");
  std::error_code ignored;
  std::filesystem::remove(hidden_companion(target_, "draft"), ignored);
}

void Checkpoint::refuse(const std::string& cause) const {
  throw InputError({name_}, cause + ". The file is left as it is; to start afresh, give another name");
}

void Checkpoint::check_first_line(std::string_view start) const {
  if (start.starts_with(checkpoint_line)) return;
  if (start.empty()) refuse("this is an empty file, not a checkpoint");
  if (checkpoint_line.starts_with(start)) refuse("the checkpoint is cut short");
  if (!start.starts_with(checkpoint_name)) refuse("this is not an argmap checkpoint");
  const std::size_t end = start.find_first_not_of("0123456789", checkpoint_name.size());
  if (end == checkpoint_name.size() || end == std::string_view::npos || start[end] != '\n')
    refuse("the checkpoint is damaged in its first line");
  refuse(fmt::format("the checkpoint has the format {}, which needs a newer argmap", start.substr(0, end)));
}

// The first line is judged before the rest is read, as a foreign file may be huge.
std::string Checkpoint::read_bytes() const {
  std::ifstream in(target_, std::ios::binary);
  const auto read = [&](std::size_t size) {
    std::string bytes(size, '\0');
    if (!in.seekg(0).read(bytes.data(), static_cast<std::streamsize>(size)))
      refuse("cannot read the checkpoint: " + std::generic_category().message(errno));
    return bytes;
  };
  const std::size_t size = std::filesystem::file_size(target_);
  check_first_line(read(std::min(size, 2 * checkpoint_line.size())));
  return read(size);
}

std::optional<Snapshot> Checkpoint::load() const {
  if (!std::filesystem::exists(target_)) return std::nullopt;
  std::string bytes = read_bytes();
  if (bytes.size() < checkpoint_line.size() + checksum_size) refuse("the checkpoint is cut short");
  const std::string_view content = std::string_view(bytes).substr(0, bytes.size() - checksum_size);
  if (!bytes.ends_with(sha256({content})))
    refuse("the checkpoint is damaged or cut short: its checksum does not match");
  try {
    ByteReader reader(content.substr(checkpoint_line.size()));
    const std::string difference = fingerprint_.difference(Fingerprint(reader), "in the checkpoint");
    if (!difference.empty()) refuse("the checkpoint is from another study or command: " + difference);
    std::vector<Job> jobs = read_jobs(reader);
    const std::size_t findings_size = reader.text().size();
    if (!reader.is_done()) throw MalformedBytes("it goes on after its end");
    bytes.resize(content.size());
    bytes.erase(0, bytes.size() - findings_size);
    return Snapshot{std::move(jobs), std::move(bytes)};
  } catch (const MalformedBytes& error) {
    refuse(fmt::format("the checkpoint is damaged: {}", error.what()));
  }
}

std::string Checkpoint::save(const Snapshot& snapshot) const {
  ByteWriter writer;
  fingerprint_.write(writer);
  write_jobs(writer, snapshot.jobs);
  writer.number(snapshot.findings.size());  // the findings follow without a copy, as they may be large
  const std::string head = std::string(checkpoint_line) + writer.take();
  const int reason = replace_file(target_, hidden_companion(target_, "draft"),
                                  {head, snapshot.findings, sha256({head, snapshot.findings})});
  if (reason == 0) return {};
  return Location{name_}.describe("cannot save the checkpoint: " + std::generic_category().message(reason));
}

}  // namespace argmap
