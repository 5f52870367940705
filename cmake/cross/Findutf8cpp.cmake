include(HostHeaders)
host_headers(utf8cpp::utf8cpp utf8cpp/utf8.h)
set(utf8cpp_FOUND TRUE)
