#include "common/error.hpp"

namespace clients
{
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
    return "'" + printable(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}
} // namespace clients
