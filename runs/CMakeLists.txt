clawd_library(runs . USES recorder sheets)
file(GLOB report_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/report/report.*)
qt_add_resources(runs report PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${report_files})
