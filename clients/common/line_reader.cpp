#include "common/line_reader.hpp"

#include "common/error.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstring>

namespace clients
{
namespace
{
// The buffer grows to hold a line, but a file with no line ends must not fill the memory.
constexpr size_t first_buffer_size = 1 << 14;
constexpr size_t largest_buffer_size = 1 << 20;

// What the first bytes show a file to be, if it has to be unpacked first. Those of a gzip file are
// already unpacked, so a .tar.gz shows as tar.
const char* packing_of(std::string_view start)
{
    using namespace std::string_view_literals;
    struct signature
    {
        size_t offset;
        std::string_view bytes;
        const char* packing;
    };
    for(const auto& [offset, bytes, packing] :
        {signature{257, "ustar\0"sv, "a tar archive"},
         signature{257, "ustar  \0"sv, "a tar archive"}, signature{0, "PK\3\4"sv, "a zip archive"},
         signature{0, "7z\xbc\xaf"sv, "a 7z archive"},
         signature{0, "\x1f\x8b"sv, "compressed twice with gzip"},
         signature{0, "BZh"sv, "compressed with bzip2"},
         signature{0, "\xfd\x37zXZ"sv, "compressed with xz"},
         signature{0, "\x28\xb5\x2f\xfd"sv, "compressed with zstd"}})
        if(start.size() >= offset && start.substr(offset).starts_with(bytes))
            return packing;
    return nullptr;
}
} // namespace

line_reader::line_reader(const std::string& path)
    : path_(printable(path)), file_(gzopen(path.c_str(), "rb"), gzclose)
{
    if(!file_)
        throw file_error(path_, "cannot open");
    buffer_.resize(first_buffer_size);
    read_more();
    if(const char* const packing = packing_of(unread_))
        fail(std::string("the file is ") + packing + "; unpack it, and give the matrix's own file");
    if(unread_.starts_with("\xff\xfe") || unread_.starts_with("\xfe\xff"))
        fail("the text is UTF-16 or UTF-32; save it as UTF-8 or ASCII");
    if(constexpr std::string_view mark = "\xef\xbb\xbf"; unread_.starts_with(mark))
        unread_.remove_prefix(mark.size());
}

std::optional<std::string_view> line_reader::next()
{
    if(after_carriage_return_ && (!unread_.empty() || read_more()) && unread_.front() == '\n')
        unread_.remove_prefix(1);

    const auto line_length = [this]
    {
        const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
        return static_cast<size_t>(std::find_if(unread_.begin(), unread_.end(), ends_line)
                                   - unread_.begin());
    };
    size_t length = line_length();
    while(length == unread_.size() && read_more())
        length = line_length();
    if(unread_.empty())
        return std::nullopt;

    const std::string_view text = unread_.substr(0, length);
    after_carriage_return_ = length < unread_.size() && unread_[length] == '\r';
    unread_.remove_prefix(std::min(length + 1, unread_.size()));
    ++line_;
    return text;
}

std::string_view line_reader::take(size_t count)
{
    while(unread_.size() < count)
        if(!read_more())
            break;
    const std::string_view taken = unread_.substr(0, count);
    unread_.remove_prefix(taken.size());
    return taken;
}

void line_reader::fail_at(int64_t line, const std::string& cause) const
{
    throw input_error(path_ + ":" + std::to_string(std::max<int64_t>(line, 1)) + ": " + cause);
}

bool line_reader::read_more()
{
    const size_t kept = unread_.size();
    if(kept == largest_buffer_size)
        fail_at(line_ + 1, "the line is too long: it must be under 1 MiB");
    if(kept == buffer_.size())
        buffer_.resize(2 * kept);
    else if(kept != 0)
        std::memmove(buffer_.data(), unread_.data(), kept);

    const int count =
        gzread(file_.get(), buffer_.data() + kept, static_cast<unsigned>(buffer_.size() - kept));
    if(count <= 0)
    {
        int status = Z_OK;
        gzerror(file_.get(), &status);
        if(status == Z_ERRNO)
            throw file_error(path_, "cannot read");
        if(status != Z_OK)
            fail_at(line_ + 1, status == Z_BUF_ERROR ? "the gzip data is cut short"
                                                     : "the gzip data is corrupt");
    }
    unread_ = {buffer_.data(), kept + static_cast<size_t>(count)};
    return count > 0;
}
} // namespace clients
