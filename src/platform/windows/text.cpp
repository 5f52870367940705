#include "platform/windows/text.h"

#include <windows.h>

#include "platform/system.h"

namespace cirno::platform {
namespace {

std::optional<std::wstring> decode(std::string_view bytes, UINT code_page, DWORD flags) {
  std::wstring wide(bytes.size(), 0);
  wide.resize(
      MultiByteToWideChar(code_page, flags, bytes.data(), bytes.size(), wide.data(), wide.size()));
  if (wide.empty() && !bytes.empty()) return std::nullopt;
  return wide;
}

std::string to_bytes(std::wstring_view wide, UINT code_page) {
  std::string bytes(4 * wide.size(), 0);
  bytes.resize(WideCharToMultiByte(code_page, 0, wide.data(), wide.size(), bytes.data(),
                                   bytes.size(), nullptr, nullptr));
  return bytes;
}

// That of other programs. Under Cirno's manifest, GetACP answers UTF-8.
UINT local_code_page() {
  DWORD page = CP_ACP;
  GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER,
                 reinterpret_cast<wchar_t*>(&page), sizeof page / sizeof(wchar_t));
  return page;
}

}  // namespace

std::wstring widen(std::string_view utf8) {
  return decode(utf8, CP_UTF8, 0).value_or(std::wstring());
}

std::string narrow(std::wstring_view wide) { return to_bytes(wide, CP_UTF8); }

std::optional<std::string> encode(std::string_view utf8, unsigned code_page) {
  const std::wstring wide = widen(utf8);
  std::string bytes = to_bytes(wide, code_page);
  if (decode(bytes, code_page, 0) != wide) return std::nullopt;
  return bytes;
}

std::string quoted_argument(std::string_view word) {
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::optional<std::string> from_legacy_encoding(std::string_view bytes) {
  static const UINT code_page = local_code_page();
  const std::optional<std::wstring> wide = decode(bytes, code_page, MB_ERR_INVALID_CHARS);
  return wide ? std::optional(narrow(*wide)) : std::nullopt;
}

}  // namespace cirno::platform
