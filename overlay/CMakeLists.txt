clawd_library(overlay . USES showing_ports)
