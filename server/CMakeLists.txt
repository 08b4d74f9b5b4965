clawd_library(server . USES agent runs Qt6::Network HIDES Qt6::HttpServer)
qt_add_resources(server routes PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/routes.json)
