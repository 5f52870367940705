include(HostHeaders)
host_headers(fmt::fmt-header-only fmt/core.h)
set(fmt_FOUND TRUE)
