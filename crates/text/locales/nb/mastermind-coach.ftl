mastermind-remaining = { $count ->
    [one] Bare én kode
    *[other] { $count } koder
    } passer til svarene.
mastermind-remaining-about = Omtrent { $count } koder passer til svarene.

mastermind-hint = Prøv { $guess }.
mastermind-hint-probe = Prøv { $guess }, et prøveskudd: Det kan ikke være koden, men svaret røper mest.
mastermind-hint-certain = Koden må være { $guess }.
mastermind-hint-guesses = Perfekt spill krever i snitt { $guesses } forsøk til.
mastermind-hint-left = I snitt vil { $left } koder passe etterpå.
mastermind-method-optimal = bevist best
mastermind-method-look-ahead = best når man regner framover
mastermind-method-sampled = best i en stikkprøve

mastermind-verdict-best = best
mastermind-verdict-good = godt
mastermind-verdict-fair = middels
mastermind-verdict-weak = svakt
mastermind-judged-best = { $guess } var like godt som det beste forsøket.
mastermind-judged-only-code = { $guess } var den eneste koden som var igjen.
mastermind-judged-best-found = { $guess } var like godt som det beste forsøket treneren fant.
mastermind-judged-worse = { $guess } koster i snitt { $loss } forsøk mer enn { $best }.
mastermind-judged-worse-estimate = { $guess } koster i snitt anslagsvis { $loss } forsøk mer enn { $best }.
mastermind-judged-ruled-out = Det kunne ikke være koden: Svaret i rad { $row } utelukket det.
mastermind-judged-probe = Det var et godt prøveskudd: Rad { $row } utelukket det, men svaret kunne røpe mye.
mastermind-review-empty = Det er ingen forsøk å gå gjennom.
mastermind-review-flawless = Hvert forsøk var like godt som det beste. Resten var flaks eller uflaks.
mastermind-review-loss = Sammenlignet med de beste forsøkene kostet disse i snitt { $loss } forsøk, mest i rad { $row }. Resten var flaks eller uflaks.

mastermind-solve-error-board-too-large = Dette brettet har { $codes } koder, og høyst { $max } kan listes. Spill, advise og simulate virker på alle brett.
mastermind-solve-error-bad-first-guess = Det første forsøket er ikke en kode på dette brettet. { $cause }
mastermind-solve-error-limit-not-met = Denne strategien kan ikke knekke alle koder på høyst { $guesses } forsøk.
