#include "common/error.hpp"

#include <algorithm>
#include <cerrno>
#include <locale>
#include <system_error>

namespace clients
{
namespace
{
// The bytes of the first character, or 0 if it is not UTF-8 or would steer a terminal.
size_t printable_length(std::string_view text)
{
    using utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;
    const auto* const first = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* next = first;
    char32_t code = 0;
    char32_t* decoded = nullptr;
    std::mbstate_t state{};
    std::use_facet<utf8>(std::locale::classic())
        .in(state, first, first + text.size(), next, &code, &code + 1, decoded);
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    const bool breaks_or_turns_line =
        (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return is_control || is_surrogate || breaks_or_turns_line ? 0 : next - first;
}
} // namespace

input_error file_error(std::string_view path, const char* action)
{
    const std::string cause = std::generic_category().message(errno);
    return input_error{printable(path) + ": " + action + ": " + cause};
}

std::string printable(std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string safe;
    while(!text.empty())
    {
        const size_t length = printable_length(text);
        const auto byte = static_cast<unsigned char>(text.front());
        if(length == 0)
            safe += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        else
            safe += text.substr(0, length);
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return safe;
}

std::string excerpt(std::string_view text)
{
    constexpr size_t longest = 40;
    // Text pasted from a web page has these, and they look like the spaces they replace.
    const bool misleads = text.find("\xc2\xa0") != std::string_view::npos;
    return "'" + printable(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'")
           + (misleads ? " (with a no-break space)" : "");
}
} // namespace clients
