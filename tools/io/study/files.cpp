#include "tools/io/study/files.hpp"

#include <algorithm>
#include <clocale>
#include <unordered_map>
#include <unordered_set>

#include <fmt/format.h>
#include <fnmatch.h>

#include "tools/io/digest.hpp"
#include "tools/io/file_name.hpp"
#include "tools/io/model_file.hpp"
#include "tools/io/text/poll_reading.hpp"

namespace argmap {
namespace {

bool has_wildcards(const std::string& text) {
  return text.find_first_of("*?[") != std::string::npos;
}

// In the "C" locale, ? and [...] would match one byte of a letter. A system without C.UTF-8 gives null, which
// leaves the locale as it is.
bool matches_pattern(const std::string& name, const std::string& pattern) {
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t usual = uselocale(utf8);
  const bool matches = fnmatch(pattern.c_str(), name.c_str(), FNM_PERIOD) == 0;
  uselocale(usual);
  return matches;
}

// What is missing is no match, but a folder that cannot be listed would lose instances in silence.
std::vector<std::string> matching_entries(const std::filesystem::path& folder, const std::string& pattern,
                                          const Value& origin) {
  std::vector<std::string> names;
  std::error_code error;
  std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    poll_reading(folder.native().size());
    if (matches_pattern(name, pattern)) names.push_back(name);
  }
  if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
    origin.fail(fmt::format("cannot list the folder '{}': {}", folder.string(), error.message()));
  }
  return names;
}

// Only the pattern is matched, one part at a time, so `folder` may hold any characters.
std::vector<std::string> matching_files(const Value& pattern, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> reached(1);
  for (const std::filesystem::path& part : std::filesystem::path(pattern.text())) {
    std::vector<std::filesystem::path> next;
    for (const std::filesystem::path& start : reached) {
      const std::vector<std::string> names = has_wildcards(part.string())
                                                 ? matching_entries(folder / start, part.string(), pattern)
                                                 : std::vector{part.string()};
      for (const std::string& name : names) next.push_back(start / name);
    }
    reached = std::move(next);
  }
  std::vector<std::string> files;
  for (const std::filesystem::path& path : reached) {
    std::error_code error;
    const bool absent = symlink_status(folder / path, error).type() == std::filesystem::file_type::not_found;
    if (!absent && !is_directory(folder / path, error)) files.push_back(path.string());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> expand_pattern(const Value& pattern, const std::filesystem::path& folder) {
  const std::string& text = pattern.text();
  if (text.empty()) pattern.fail("a path cannot be empty");
  if (!has_wildcards(text)) return {text};
  std::vector<std::string> files = matching_files(pattern, folder);
  if (!files.empty()) return files;
  // As in a shell, "a[1].lp" is that very file where it matches no other.
  if (std::error_code error; exists(folder / text, error)) return {text};
  pattern.fail(fmt::format("no file matches '{}'{}{}", text,
                           folder.empty() ? "" : fmt::format(" in '{}'", folder.string()),
                           backslash_advice(text)));
}

}  // namespace

FileKind file_kind(const std::filesystem::path& path) {
  if (is_model_file(path)) return FileKind::model;
  const std::string ending = file_ending(unzipped_name(path));
  if (ending == ".json") return FileKind::process;
  return ending == ".toml" ? FileKind::study : FileKind::unknown;
}

std::string bare_name(const std::filesystem::path& path) {
  return unzipped_name(path).stem().string();
}

Model read_instance_model(const InstanceFile& file, Warnings& warnings) {
  if (!file.generate) return read_model(file.path, warnings);
  const auto parse = file_ending(file.path) == ".mps" ? parse_mps : parse_lp;
  Model model = parse(read_instance_text(file), warnings);
  model.name = bare_name(file.path);
  return model;
}

TextFile read_referring_file(const std::filesystem::path& path) {
  return {path.string(), read_text_file(path).text};
}

std::filesystem::path referred_path(const Value& key, const std::filesystem::path& typed) {
  return key.is_option() ? typed : std::filesystem::path(key.location().source).parent_path() / typed;
}

TextFile read_instance_text(const InstanceFile& file) {
  if (!file.generate) return read_referring_file(file.path);
  TextFile generated{file.typed, file.generate()};
  InputLog::note(file.path, generated.text);
  return generated;
}

std::string instance_file_fault(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_status found = status(path, error);
  if (found.type() == std::filesystem::file_type::not_found)
    return "there is no such file" + backslash_advice(path.string());
  if (error) return error.message();
  if (is_directory(found)) {
    return fmt::format("this is a folder; name its files, as in {}", (path / "*.lp").string());
  }
  if (file_kind(path) == FileKind::study) return "a study is not an instance file";
  if (file_kind(path) != FileKind::unknown) return {};
  return "unknown file ending; an instance file ends in .mps, .lp or .json, with or without .gz, and a study "
         "in .toml";
}

InstanceFiles find_instance_files(const Value& patterns, const std::filesystem::path& folder) {
  const std::filesystem::path base = patterns.is_option() ? std::filesystem::path() : folder;
  InstanceFiles files;
  for (const Value* pattern : patterns.one_or_more()) {
    for (const std::string& typed : expand_pattern(*pattern, base)) {
      const std::filesystem::path path = base / typed;
      const std::string fault = instance_file_fault(path);
      if (!fault.empty()) pattern->fail(fmt::format("'{}': {}", path.string(), fault));
      files.push_back({typed, path});
    }
  }
  return files;
}

std::vector<std::string> distinct_names(std::vector<std::string> names,
                                        const std::vector<std::string>& longer_forms) {
  std::unordered_map<std::string, std::size_t> uses;
  for (const std::string& name : names) ++uses[name];
  std::unordered_set<std::string> taken;
  for (const std::string& name : names) {
    if (uses[name] == 1) taken.insert(name);
  }
  std::unordered_map<std::string, std::size_t> repeats;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (uses[names[i]] == 1) continue;
    names[i] = longer_forms[i];
    while (!taken.insert(names[i]).second) {
      names[i] = fmt::format("{} #{}", longer_forms[i], ++repeats[longer_forms[i]] + 1);
    }
  }
  return names;
}

}  // namespace argmap
