#!/bin/sh
# Registers a new init script as disabled. The links of one that is registered already stay as they are.
if [ "${2-}" = defaults ]; then
    set -- "$1" defaults-disabled
fi
exec /usr/sbin/update-rc.d "$@"
