#include "common/error.hpp"

#include <cerrno>
#include <system_error>

namespace clients
{
input_error file_error(std::string_view path, const char* action)
{
    const std::string cause = std::generic_category().message(errno);
    return input_error{printable(path) + ": " + action + ": " + cause};
}

std::string printable(std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string safe;
    for(const char letter : text)
    {
        const auto code = static_cast<unsigned char>(letter);
        if(code < ' ' || code == 0x7f)
            safe += {'\\', 'x', digits[code / 16], digits[code % 16]};
        else
            safe += letter;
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
