package webui

// HandlerOf serves another build than the embedded one.
var HandlerOf = handlerOf
