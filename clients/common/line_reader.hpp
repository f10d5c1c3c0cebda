#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct gzFile_s;

namespace clients
{
// Streams the lines of a plain or gzip file, which may end in LF, CRLF or CR. A UTF-8 byte order
// mark is dropped, and an archive is refused. Faults are thrown as input_error.
class line_reader
{
public:
    explicit line_reader(const std::string& path);

    // The next line without its end; it is valid until the next call.
    std::optional<std::string_view> next();

    // For a format without lines, or with very long ones: the next few bytes, or fewer at the end.
    std::string_view take(size_t count);
    [[nodiscard]] bool at_end() { return unread_.empty() && !read_more(); }

    // The number of the latest line, from 1.
    [[nodiscard]] int64_t line() const { return line_; }

    // Throws "path:line: cause".
    [[noreturn]] void fail(const std::string& cause) const { fail_at(line_, cause); }
    [[noreturn]] void fail_at(int64_t line, const std::string& cause) const;

private:
    bool read_more();

    std::string path_;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
    std::string buffer_;
    std::string_view unread_;
    int64_t line_ = 0;
    bool after_carriage_return_ = false;
};
} // namespace clients
