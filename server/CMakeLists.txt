clawd_library(server . USES runtime Qt6::Network HIDES Qt6::HttpServer)
