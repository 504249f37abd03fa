#compdef railyard-cli
local -a found
found=(${(f)"$(railyard-cli --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (($#found)); then
    compadd -a found
else
    _files
fi
