clawd_library(server . USES runtime guides Qt6::Network HIDES Qt6::HttpServer)
