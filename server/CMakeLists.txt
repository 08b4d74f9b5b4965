clawd_library(server . USES agent Qt6::Network HIDES Qt6::HttpServer)
