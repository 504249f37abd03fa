#!/bin/sh
# Starts no service.
exit 0
