clawd_library(recorder . USES tools)
