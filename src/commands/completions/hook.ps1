    # Offers stack names and context keys, where there are any.
    $before = @($commandAst.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursorPosition } |
        ForEach-Object { $_.Extent.Text.Trim("'", '"') })
    $typed = $wordToComplete.Trim("'", '"')
    $names = @(kumiki complete-names "--typed=$typed" '--' @before 2>$null)
    if ($names) {
        return $names | ForEach-Object {
            $escaped = [CodeGeneration]::EscapeSingleQuotedStringContent($_)
            $text = if ($_ -match '^[\w/:=.-]+$') { $_ } else { "'$escaped'" }
            [CompletionResult]::new($text, $_, [CompletionResultType]::ParameterValue, $_)
        }
    }
