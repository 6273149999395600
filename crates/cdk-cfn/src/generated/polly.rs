// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Polly`, with the feature `polly`.

use crate::define::*;

resource! {
  Lexicon LexiconRef "AWS::Polly::Lexicon" (cfn "polly-lexicon") (content "Content" String,
    name "Name" String as new) {} {attr_alphabet "Alphabet" String, attr_arn "Arn" String,
    attr_language_code "LanguageCode" String, attr_last_modified "LastModified" String,
    attr_lexemes_count "LexemesCount" i64, attr_size "Size" i64}
}
