# Made by this command:
#   judge suite generate --problem word-ladder --kind standard --seed 0 --out testcases/word-ladder/standard.yaml
format: 1
problem: word-ladder
cases:

  - name: one-change
    begin: bim
    end: bin
    words: [bin]
    expected: 2

  - name: two-changes
    begin: jlm
    end: jps
    words: [jps, jpm]
    expected: 3

  - name: three-changes
    begin: dej
    end: qty
    words: [qty, qej, qtj]
    expected: 4

  - name: begin-listed
    begin: cdj
    end: ckv
    words: [ckv, cdj, ckj]
    expected: 3

  - name: neighbours-with-a-long-way-round
    begin: gg
    end: gk
    words: [kg, kk, gk]
    expected: 2

  - name: many-neighbours
    begin: aa
    end: ab
    words: [ai, ar, ao, aq, ab]
    expected: 2

  - name: one-letter
    begin: c
    end: k
    words: [h, k, c]
    expected: 2

  - name: one-letter-end-not-listed
    begin: c
    end: h
    words: [c, e]
    expected: 0

  - name: end-not-listed
    begin: djp
    end: qrw
    words: [qrp, qjp]
    expected: 0

  - name: end-two-changes-away
    begin: gkr
    end: gtx
    words: [gtx]
    expected: 0

  - name: begin-has-no-neighbour
    begin: ccc
    end: jjm
    words: [jjm, jjj, jmm]
    expected: 0

  - name: loop-with-no-way-out
    begin: bbb
    end: ggg
    words: [bff, ggg, bbf, bbb, bfb]
    expected: 0

  - name: two-ways-of-unequal-length
    begin: cc
    end: be
    words: [bb, bc, be, cb]
    expected: 3

  - name: away-from-the-end-first
    begin: ggg
    end: ghh
    words: [ngg, ghh, nhg, nhh]
    expected: 5

  - name: repeated-letters
    begin: cccc
    end: ckck
    words: [ckck, ccck, kkkk]
    expected: 3

  - name: detours-3
    begin: mqv
    end: vvc
    words: [oiv, cfv, vvu, vcu, jiv, tfv, vcv, vvc, mfv, tqv, civ, ocv,
      rfv, jcv, vvv, riv]
    expected: 9

  - name: detours-5
    begin: dtmpr
    end: khbfc
    words: [dhber, dhbtc, dhmgr, dhbec, khbtc, dhbgr, dhmpr, dhbvr, khbfc,
      dhmbr, dhbvc, dhbbr, dtmir, khbrc, dhbrc, dhmir]
    expected: 9

  - name: detours-8
    begin: vhcomiuv
    end: jdzofixv
    words: [vdcosiuv, vfcosiuv, vfcoyiuv, vdcoxixv, jdroxixv, vhcoyiuv,
      ddcoxixv, vfcosiwv, vdcosiwv, vdcosixv, jdcoxixv, jdzofixv, jdrofixv,
      ddcosixv, vfcomiuv, jdcofixv]
    expected: 9

  - name: tangle-2
    begin: iw
    end: wa
    words: [wa, wq, ii, vv, wi, sw, iw, iq]
    expected: 4

  - name: tangle-3
    begin: lla
    end: aff
    words: [hfl, fhl, lla, ahh, faa, fff, lfl, flf, aaa, ffa, llh, fah,
      fla, aff]
    expected: 5

  - name: tangle-4
    begin: qekq
    end: kqee
    words: [keqq, qeqq, qeqk, qkke, ekkk, ekee, qeee, kqee, kqke, ekqq,
      qekq, kkkq, kqkq, eeke, qqek, qqkk, kkek, qeqe, qqkq, kkqk, qqke,
      keqe]
    expected: 5

  - name: tangle-5
    begin: ubbbu
    end: ubbbo
    words: [bubob, bbobb, obuub, obobb, ooboo, bbboo, oobbo, oubuu, bobou,
      ouubo, obbub, oouoo, ouobu, boobo, ubbbu, ououb, uuooo, ubuuo, ubbbo,
      ouobb, ouuob, boubo, bbbuu, obuob, ouoou, ooubu, buoob, bboou, uuubu,
      bubuo]
    expected: 2

  - name: near-misses-4
    begin: iuya
    end: kaii
    words: [kady, mady, uamd, uaay, kaii, umad, uaad, iuay, uuyy, uayy,
      ummd, maay, iuaa, uamy, iuyy, kaiy]
    expected: 10

  - name: near-misses-7
    begin: bqpyqok
    end: zznozvv
    words: [bqpqook, pnzkozv, qqqqokr, qpqqokr, pqykkzz, pzzkozv, pnykozv,
      bqpqoor, rqqykoz, pznozvv, pznozzv, bqqqokr, qpqyokz, bqpqyok, pqykozv,
      pznkozv, rqykkzz, rqyykzz, rpqykoz, bqpyyok, rpqyokz, qpqyokr, pznoozv,
      bqqqoor, zznozvv, rpqyooz, rqqykzz, pqykkzv]
    expected: 29

  - name: gap-halfway
    begin: yvyixz
    end: plsaaa
    words: [prsfta, vpyivz, yzsixz, cuqzaa, yvsklw, jggzga, ylszxa, jgmzaw,
      ylsihq, ylpiaw, ylmkmw, uisaaz, jgmzxw, ynsiad, uvbixz, gwshaa,
      yooaat, yksiaw, yuiwaa, xjgzac, jgmzal, yuizoz, ouiwaa, ydyixm,
      ypyixz, tqszia, yvyiky, uvyexz, ylsfmp, yusalb, ydyixy, vzyixp,
      ylljaa, flsaba, gushaa, yusfta, ylszlb, cuazar, plsaaa, cqlnia,
      yuszab, tlhzaa, rvsixz, yooava, ygszaw, tpydap, ytswwd, vopixz,
      yuizaz, ylsfmq, liodua, jggzaa, ylsolw, yvymxz, yioaua, ylszaa,
      yvszxn, yigaac, yamkmw, voyivz, yrsfta, voydzz, jlsapa, yooavt,
      yswkmw, mdyixy, yjsaaz, yksvuw, yvsixz, yioaud, guezaa, tvsiah,
      uvyixz, yusvuw, yvyixz, ytyptt, ylrzaw, yssxmw, yusfaa, yioeaa,
      ylsaaa, plsabx, cuikaa, llsiuw, armzdw, yvstxz, gbszaa, yoyiyz,
      jbmzaw, yuszlz, koyiyz, yswksw, yqpsaw, yxsfmq, igszaw, yustuw,
      ytyptz, cqsnia, tqsnia, hqszxn, ygsmaw, ylszbw, ylskmw, guszaa,
      ylsklw, ygmzaw, plsaba, yioaaa, tlszaa, yighaa, gltimq, glsimq,
      yiodua, mivaat, vzsyvz, yswkso, yioqav, ypiixn, jtyptz, vpyipp,
      ynswwd, ymoaaa, voydzy, yuszlb, yvymxa, yioqft, yisaaz, vppixz,
      mfvaat, ycizaa, yioqat, yrsfma, quszlb, ygkzdw, teszia, ycsfaa,
      ynoeaf, ylfaaa, dksvaw, tqszaa, yvstxn, ykpzab, yksiaz, vpyixp,
      yuhfaa, tvsiaz, ypfixz, yxufmq, ydpily, ylsiam, kiyiyz, llsiaw,
      yvyitz, yigaat, yisadz, vpysvz, yvyoxa, ylsimw, ylsimq, yhmzdw,
      jggzaw, bishaa, ygmzdw, jbwzaw, vzydvz, flstxz, koyiyi, vpyivl,
      yuszaa, yvsiaz, ynoeaa, vpyixz, ylpirw, ysskmw, yuszja, yvxtxz,
      yvymez, ycbaua, yeyitz, yupzab, agmzdw, uvyeaz, ymoaas, ysskqw,
      yisaaa, yudzja, yoopat, ylstxe, plzaaa, voydvj, yvyptz, cuapar,
      yvyitk, xjgaan, ylsapa, jggzgu, rlsiuw, ylpsaw, ypshaa, yxufaq,
      migaat, wlszxa, evsxyd, vzyyvz, xjgaac, yuizaa, yvyixy, ylszaw,
      plsiba, ycoaua, tqsraa, ypyixn, evsiad, ynoeha, cuizaa, yvnmez,
      yvsixf, ypycxz, mdycxy, yioaat, tpyixp, yiyaaz, yxsfmb, elsiam,
      ydpixy, vpnivz, yvsiad, ylsuxa, jssapa, ygkznw, ydytxy, cuizar,
      xigaac, ylstxz, yishaa, yysimq, yllzaa, yzsixc]
    expected: 0

  - name: every-letter-2
    begin: ke
    end: fy
    words: [rb, bj, yf, dc, ov, bt, po, hx, ka, sl, zv, lr, om, lq, uj,
      ia, cd, uo, nk, wg, xw, mk, nc, gu, ei, qb, ws, td, df, ch, qu,
      ai, eg, fy, jp, sq, tn, ix, jt, vm, xy, vw, ah, mz, yn, zp, gl,
      rs, hr, pz]
    expected: 51

  - name: every-letter-3
    begin: tga
    end: ltj
    words: [jjf, mjq, vnw, cwh, bcc, efq, bdc, ogm, wyr, kyg, aij, avt,
      ftu, qgq, zkf, ros, wze, aep, yqn, fgu, fux, usq, ndc, day, iay,
      sln, xux, tkz, zaj, wve, pxd, zkz, xij, jnf, wvt, chi, iny, rod,
      chh, ucv, ztj, rxd, mmq, yln, aib, xrk, tgm, aeb, hjf, rks, ufq,
      hjq, qmq, nlc, gny, ubv, ftx, pxy, ubo, dxy, uso, xrx, lcc, vnf,
      lcv, ogu, wya, ltj, egq, zaf, xik, kya, cqn, avl, slc, gnw, cqi,
      cwg, app, apl, cyg, tks, wzr]
    expected: 84

  - name: every-letter-4
    begin: sxlk
    end: skod
    words: [txul, wxqt, enua, gsnl, txrl, kvib, nfks, reac, fgao, exul,
      hldz, gxnl, rrtk, krtf, mzxy, uqjz, ompx, fkcw, skkc, gsnq, envr,
      fgag, njyx, aijz, rdac, fggo, ozpj, enul, skod, njlx, becv, rrtf,
      iheq, kdib, aodz, ojzx, drtc, jdiu, ompn, ucjz, fugw, ixqq, qxsl,
      sxlp, zbch, befm, zeci, pzxy, crtc, eybr, xdiz, nfas, utfz, hodz,
      fkch, uqfz, utfd, xldz, fucw, eabr, ozwe, fggw, enoa, yxqt, xliz,
      sdib, omzx, ipnq, vzwy, myxr, krtb, myxy, ffas, gwnq, vzmy, enor,
      crtk, zbci, befv, cekc, gxsl, beci, skoc, btfm, njks, ddtc, sxqp,
      vzwe, ceac, kvtb, fbch, lyhr, ckkc, sdiu, btfd, iwnq, eavr, eyhr,
      aidz, pzmy, yxqp, ojlx, njys, acjz, lyxr, ozwj, ozpn, ihqq, ffag,
      rdtc, qxrl, ipeq, jdiz, wxqq]
    expected: 115

  - name: every-letter-5
    begin: jccud
    end: qakgy
    words: [qakgy, zhrvl, okwmi, wszeb, zhhyl, okecq, oarne, qwsjj, eidxx,
      bvuxi, srtho, pjpid, eiixx, lrtho, zakxy, iulan, oketq, lrtso, arthc,
      zvfyf, zhhyf, fxqjj, iihxk, okopt, decds, lrfso, zffyf, rikwu, otojj,
      zvvyf, qxqjj, nzrve, uujfh, mycos, uujfy, pjthd, okwbq, onmzk, iickv,
      ziuxi, qdsjj, qpzjj, eikwz, bzrvl, ocopr, toujj, mycus, zauxy, uujay,
      ytojj, qpzlj, nzrva, bzrva, iiaxv, uujeh, ivexi, xbzlm, cinxx, iiaxk,
      iihxs, zffyo, prthp, iuckv, zhvyf, nqrve, onmne, eiiwx, hybid, lrfyo,
      zhryl, onrne, uujag, iulkv, zzrvl, ocopt, qdzjj, narne, kuzeb, zrfyo,
      otoqr, dycds, xgzlm, fxujj, xszeb, vmpid, okwpt, okmzk, nqrne, jikwz,
      iujan, otopr, jikww, okwmt, okmcq, xgzlj, rikww, uuzeh, ricwu, okmgk,
      okwbi, hlbid, srthc, iinxx, qwxjj, wuzeb, ttujj, cidxx, qgzlj, hybus,
      hlyid, kuzeh, rickv, otoqj, xszrm, decus, bvexi, ytgjj, iiexs, qxxjj,
      okwtq, pjthp, eikwx, gtujj, iulkn, pjtid, dycos, iinxv, mybus, dccud,
      vlyid, zauxi, qakxy, dccus, xbzrm, arthp, iiexi, hybis, iujag, vjpid,
      xszem, onmnk, biuxi, foujj, ricwv, okmgq, gtgjj, vmyid]
    expected: 148

  - name: every-letter-6
    begin: szqarf
    end: miojps
    words: [rarbtq, qfnnuq, hshzap, lxgjvw, vkswwi, jkiwyk, vqgydy, qpnnsj,
      szmqap, rffbpq, kzoqap, yhgazw, ppwnsf, fidmch, tbeefc, xujxha,
      qfffkq, fipmcr, qffniq, sooqap, wmzvsm, vqgwdg, xujxhp, wpknsf,
      txcifw, zcimcr, qpnnrq, xxytnl, xujxlp, amuefx, yhgadw, vkswwo,
      kzvqap, txcifc, iwhklp, txgjqw, uxaifw, qjgazw, bzoqap, qpnnuq,
      nkiwyk, qxgjzw, miojps, qlgjzw, qffbkq, ekswws, ekswwi, tgeefd,
      dkxwwu, mxgjqs, qftnvq, yxyazl, cwhulp, mmueqx, cwbxlp, mxgjps,
      aguefx, dkswws, wmzvex, rffbkq, yxyafl, fjrmcq, gxgjqw, rjrmtq,
      vqgwdy, dkiwwn, vkgywy, hsozap, dkiwyb, stmarf, vksywo, qfnnoq,
      fipmch, dkxwwn, sdmqxe, txgjqe, iwhhlp, fjrmtq, xujrng, zliwyr,
      dkswwu, xxjcng, jkiwyz, iyhzap, rarbpq, zhimcr, wpqnsm, szmqxp,
      iwhzmp, wpqvsm, xujoha, migjps, srmqxp, mxgjqe, qftnoq, stmqrf,
      fepmcr, szvqap, stqarf, hoogap, uxasfw, qfffiq, stmqre, fndmch,
      vksywy, txeifc, hsogap, txaifw, xujjht, owhplp, xujjgt, qffnvq,
      qlgazw, xujohv, xxytzl, vkgyby, xujcng, gxgjvw, qpnnrj, gkiwyz,
      tguefx, wmuejx, tgeefx, fcimcr, txeefc, yxlsfl, srmqxe, lliwyr,
      yqgadw, vqgyby, wmueex, owhklp, zvimyr, xxjtng, nkiwyb, xujrgg,
      sdmqre, amueqx, tbeefd, zviwyr, feimcr, wpknsm, yqgwdw, wmuvex,
      dkiwwb, yxasfw, xxytng, cubxlp, wmzvem, cwhplp, yqgwdg, ppnnsj,
      iwhhmp, rarltq, rjrltq, cwbulp, soogap, yxasfl, yxlafl, zhimyr,
      xujdgt, ppknsf, xubxlp, booqap, fnrmch, mmuejx, rfrbpq, lkiwyr,
      wpzvsm, iwhzap, lxgjzw, fjrmch, ppwnsj, gkiwyr, yjgazw, yxytzl,
      hyhzap, xujjhv, xujdgg]
    expected: 180

  - name: every-letter-7
    begin: cmixffp
    end: cmyygoi
    words: [ozgzqxy, zmykbqs, qfkkwve, zmykbou, smtgbqs, pflgfzs, hkuvpvk,
      jvcmrgf, amwrbjh, rkrvpvk, jvcmrhj, jvcpcnj, bkkknvk, fihdrra, ibpaboc,
      jvcprhj, vuxtolp, apbyuqz, yjvxdyw, luxtzwp, amzbbss, hzuvpvk, dmzbbss,
      oqzzsxy, cmixjfp, gsmhrga, ibwabrh, crsjkjs, sccwyfg, ecabysg, yhsxdyw,
      ilpabpv, yrsfkyw, oqgzaxy, yrsikyw, jdchrga, cmyygoi, zrsxkjw, amwbbjl,
      ymvxjyp, gymcrra, kuxsolp, yhqxdyw, mccnxfj, bkkkmvk, xrsxkjs, jxcncdj,
      rkuvpvk, kpfsulp, qfkkwze, rkkvmvk, tqzzsxy, ecaqebu, qfygwzs, nccwyfg,
      ilpabov, prljhjs, cmixjyp, apbyukx, prsjhjs, lujtzwt, dzgzlvy, wbwabph,
      kpbyuix, bokknvk, jdcmrgf, lgjtvwd, sccoyfn, kpfyuip, enotewq, wbwabrh,
      qflgtzs, kpfsolp, iahagpv, hzuvpvy, jxcncfj, yjvxjyp, gymdrra, dzuvpvy,
      ywqxdyw, kpnyuix, endqewq, nccryfg, jdcmrga, fahlrrv, eccbysg, fehlrrv,
      zmykbos, fymdrra, yjvxdyp, jmyyboi, jsmhrga, fihdrrv, egotewq, dmzbbqs,
      smzmbqs, faharrv, apbyiqb, omgzaxy, ibwabdh, kpnyuip, mxcnxfj, lujtvwd,
      tqzzsqy, kutsolp, jvcncdj, enoqewq, amwbbjs, apeyiqb, qfkkwvm, jmykbof,
      yrsfdyw, ecabyeg, wfkkwvo, cmvxjyp, cmyyboi, upbyuix, vuxsolp, eciqebu,
      wfkknvo, prsjkjs, lgotewq, gymcrga, zmtkbqs, eciqewu, ibpabdh, luxtolp,
      lgjtewr, amwhbjl, amwhbjc, ilpaboc, jvcncnj, amfbbjs, pflgfus, jvcpcaj,
      wfkkwvm, ozgzlty, dzuzpvy, kptsolp, sccwyfn, jswhrga, lujtzwi, ytsfdyw,
      ywvxdyw, mccnyfj, jmykbou, dmzmbqs, prlgfjs, aqeysqy, dzuzlvy, luxtowp,
      jmyybof, zrsikjw, amfbbss, jvcmrgj, iahagrv, fehdrrv, lujtvwt, ytsxdyw,
      tqzysqy, qfkuwzs, fyhdrra, apbyuqb, jdwhrga, apbyukz, ecaqeeg, luxtzwi,
      ecdqewq, yrsikjw, qfygtzs, eccrymg, kpfeuip, gymhrga, eciqewq, qfkgwzs,
      smzgbqs, upbyukx, oqgzsxy, lgjtewl, kpfsucp, rkkkmvk, ecaqebg, xrsxkjw,
      dzgzlty, iapabpv, jvcpraj, sccnyfj, ozgzlxy, amwrbjc, ecabeeg, bfkknvo,
      aqeyiqy, wmwrbjh, wmwabph, tqeysqy, qflgfzs, qfkuwze, bokknvo, kpfeucp,
      mxcncfj, iaharrv, lgjtvwl, eccrysg, prlghjs, crsxkjs, wmwrbph, apeyiqy,
      nccrymg, rkrvmvk, ibpaboh, smtkbqs, omgzqxy, prlgfus, iapagpv, lgotewr,
      sccoyfj]
    expected: 217

  - name: every-letter-8
    begin: iutnzumy
    end: kdkdjnrh
    words: [xbhnzxmh, iutnzumq, byqgkowk, nlvvijsg, ywdhrftc, dgbdldei,
      lsgmuahj, fczrqcwr, deqcnbwe, dbhxlvkd, fcqgxcwk, dglwnpwx, jimqtfvw,
      fzfrycwr, lsgkirsy, flvvijsg, taqbkuwe, taqjkuwu, uduhgftc, vvopjsrm,
      ofdhrfiw, vtoujsdm, fzzrqcwr, fnjrycwg, rtaidydn, dbhdleei, cwdhrftc,
      dbhxzvkd, lsgmugzl, hugncapo, fqvvsjwg, zjhnzumh, fnjryjwg, wsgnuamo,
      vtoudhdm, lsgkugjy, fcigxcwk, daqckbwe, gugnualo, hmmscano, xbhnmvkd,
      pfwlrfiw, depanmwx, vvopwsqm, dgxylwwx, jimsczoo, fqvvsjsg, xbhxmvkd,
      nrvkijsg, hugnuaco, depcnmwf, rtaodydn, siwqrfiw, vtoujhdm, xbhnzvbd,
      zhcnzumh, byqgkuwk, daqckuwe, taqekuwe, gsgnuamo, vvopekxt, lsgkugzy,
      dgxylwai, baqjkuwu, dbhdldei, hkrscano, hugnualo, wsgmuams, vtoujsym,
      vvopbsrm, baqgkuwp, fcsgxcwr, kdedjerh, dgxdllai, lsgmuams, mutnzumq,
      kdkdjnrh, dbhxlvgi, deqckbwe, depcnmwx, vvofjsrm, hkgscafo, hmrscano,
      kvedjdrt, xbhnhvbd, lsgkigsy, kbhnzxmh, dglynpwx, qfwqrfiw, fqvtfjwg,
      lsgkigjy, evetjdrt, hkgncapo, pfdhrfiw, dencnbwf, ypdhrfic, dgpwnpwx,
      homscano, mhknzumh, hugncaco, mhcnzumh, xbhnhvkd, lsgmugzy, afwlrfiw,
      fczgqcwr, uddhgftc, jimqtzvo, dbhxlvki, eyqgkiwk, vvopbsqm, xbhnznmh,
      jimsvzoo, fqjryjwg, utahdftn, itaudydn, kdedjerb, homsczno, hkgscano,
      lxgkirsg, lsgmughz, fcqgocwk, jimqtzvw, dglynqwx, gsgnuauo, pfwhrfiw,
      mhknzumq, lrvkijsg, fqjtfjwg, fqvvijsg, opdhrfic, muknzumq, kbhnzumh,
      utthdftc, uwdhgftc, opdhrfib, xbhxzvkd, lxgkirsv, afwqrfiw, dbbdldei,
      daqbkuwe, fczgxcwr, wsgmuamo, kzedjert, fzfrycwg, kvetjdrt, xbhnznmd,
      ofdhrfib, himsczno, kzedjerb, siwqrfvw, itaidydn, jimsczno, jiwqafvw,
      fzzrycwr, vvopwkqm, lxvkirsg, dbhxleei, fqvvfjwg, jimsvzvo, eyqgoiwk,
      kdedjnrh, dgpanmwx, eyqgotwk, ecqgotwk, cwdhpftc, baqjkuwp, dgbdldai,
      utahdydn, xbhnzvmd, dgxynwwx, jimqafvw, jimstzvo, vvoujsym, vvezjkxt,
      utthdftn, dgydldai, fcigxcwa, deqcnbwf, dgxylwwi, dgxynqwx, eyqgkowk,
      vvezekxt, dbhxlegi, vvezjdxt, uduhdftc, vvozekxt, hkgncafo, vvofjsym,
      lrvkirsg, itaudhdm, itaudydm, kjhnzumh, lsgmughl, vvopekqm, dgpwnmwx,
      utuhdftc, dencnmwf, lsgmuahz, taqekuwu, evezjdrt, utahdfdn, evezjdzt,
      baqgkuwk, gugnuauo, ecqgocwk, dgxyllai, kvedjert, fcsgxcwa, fzjrycwg,
      lsgkirsv, ywdhrfic, nrvvijsg, jiwqrfvw, vtaudhdm, zhhnzumh, dgydllai,
      vvopekqt, utaodydn, qiwqrfiw, lsgmuamj, uwdhpftc, vvezjdzt, fqjtyjwg]
    expected: 224

  - name: every-letter-9
    begin: pvklkdpmu
    end: pqoslarcm
    words: [wczeybpdr, jmqdggypw, jjnhzjbpv, zeyldecjd, xtxeybpxe, xgxeybpxe,
      qhlwhpxhk, zeyldefjg, vyesexhcs, kzvjsxmrj, zutlbvzik, qxnwvpxhk,
      psosoarcq, yadzcuobh, wczeybpdm, egueybpxe, hguembkxe, deyldmnjd,
      ivwofssfi, psoslarcm, jmmdggypw, thgyufzsk, ivwofssfa, zeyldeujd,
      znayudzsk, kyvsexhry, ivwoksski, uydzexron, sgubpbmnc, vyesexrcu,
      akpbpbmzc, uadzxxron, znaytyzsk, kyvfexvrj, vyesexhcu, jrmdcgoph,
      pvkkkosml, xtzeybpxe, jjnvzcxlk, bvwxkssmo, nbytlmijb, uadzcujan,
      akvqsamzc, pbyldmijd, bvwckssmo, vyrsexhcz, sgubpbmne, wvkeybpwr,
      kyvsexvry, qhlwnpzsk, uyimexron, nvwoakdji, ivwokqsvi, pvkkkzsmx,
      kzvfsxmrj, jrmzctoph, wskpyrpgr, zeyldeujg, psosgarcm, zetlbvzjk,
      qhlwnpxsk, qhnwvpxhk, tngyufzsk, kyvnexvrj, deyldmqjd, wvzeybpwr,
      nvyoakdji, hgubmbmxe, jdqdzgbpv, hguembmxe, jrdzctoph, jjnrzwbpv,
      fvwokkeji, zeylbvtjp, nvyglkdji, uyemexron, znayufzsk, rkvjsamrc,
      jmmdggopw, gsosoarcq, zeyldvtjp, znoltyzik, gshsoarcq, lbyidmijt,
      bvcakosmo, jjnvwhxhk, yadzcuoyh, kyvfexmrj, thgwnfzsk, jidzctoth,
      yodzcuobh, mvwoakeji, wskprrwgr, jrmdggopw, egxeybpxe, qhlwvpxhk,
      agubpbmnc, znjlblzik, jjnvicxlk, akubpbmnc, bvsakosmo, jjnvzcblv,
      ivwokssma, nvytlmijb, zeyldifjg, deyldecjd, jxnwvpxhk, bvskkosml,
      uadzcugan, znaytdzsk, zetlbvtjk, ivwokkevi, znaytyzik, fvwokkeui,
      ivwokqevi, jxnvvhxhk, jjnhzjblv, uadzqxaon, qhlwhpxqk, deyldenjd,
      otzeybpxe, jmqdzgypw, mvwokkeji, pvkkkzpmx, jldzcnoth, pvskkosml,
      gskprrrgq, gskprrwgr, nbytdmijb, pvkkkzsml, zeylbvtjk, ivwokkeui,
      uyizexron, czvjsxmrj, qhlwnpxqk, jldzctoth, ivwokssfi, jjnvihxlk,
      zeylditjg, bvcxkosmo, bvsakosml, bvfxkosmo, hguejbkxe, znhlblzik,
      akvjsamzc, akvjsamrc, uadzcuaon, lbytdmijt, zetlbvzik, rzvjsamrq,
      wvkpybpmr, sgubmbmxe, akvqsbmzc, yadzcujyh, jpdzcnobh, wtzeybpdm,
      eguejbpxe, wvkpyrpmr, zutlblzik, gskporrcq, nvwoakeji, yadzcujah,
      vyrsexhry, ypdzcnobh, zeyldvtjf, gvwckssmo, qhgwnfzsk, jqqdzgbpv,
      nvyolkdji, vyemexron, jjnhzcblv, thgwufzsk, jjbrzwbpv, akpbpbmnc,
      peyldmqjd, znhltlzik, vyemexrcn, wvkeybper, sgubpbmxe, jqbdzgbpv,
      qhlwnfzsk, jwdzcnoth, kyrsexhry, jqbrzwbpv, akvqobmzc, jqbuzwbpv,
      gskpoarcq, wskpyrwgr, vyesexrcn, gshpoarcq, uadzcujah, gskprrrgr,
      gskporrgq, zfjlblzik, jidzctoph, psosgarcq, zeylditjf, nvyglkijb,
      bvfxkssmo, jjnvwhxlk, wvkpybper, wvkpyrpgr, kzvfexmrj, pbyidmijd,
      uadzxxaon, otzeybpxm, tnayufzsk, uadzquaon, akpqobmzc, yodzcnobh,
      ivwofssma, nbytdmijt, rzvjsamrj, znoytyzik, kyvnexvry, uydzxxron,
      jxnvwhxhk, gvwokssma, jjnrzjbpv, jrmzcgoph, pvklkzpmx, nvyglkiji,
      nvyglmijb, jqbuzgbpv, jrmdggoph, jxnvvpxhk, czvjsamrj, vyrsexhrz,
      jwdzcnobh, eguejbkxe, jdqdzgbpw, peyldmljd, jdqdzgypw, pbyldmljd,
      wvzeybpdr, jjnvzcxlv, uadzcugon, vyrsexhcs, pqoslarcm, gvwokssmo,
      pvklkzpmu, akpqpbmzc, ivwokqski, rkvjsamrq, zftlblzik, znhltyzik,
      lbyidmijd, wtzeybpxm]
    expected: 249

  - name: every-letter-10
    begin: flnbeqvcyn
    end: bojfwdkqat
    words: [fpzytfbime, fynljovaoi, firquwboml, lfwdaifchn, fynjjzvboi,
      ghjreyjelf, rwbsenpwhf, hlafaiydrn, hlwfaifdhn, wmfxwjbrxu, hlaoaiydrn,
      fpctucbimv, pltkbigtqx, fynjjzwboi, doxfhrhqwo, kvhhbhxtqw, iedgddmzjy,
      nvphbgiyqw, hlafaifdhn, elioriyjrz, lxbiekkxha, gwusenpebf, itdghdmzvr,
      dojfhdkqat, ljweakschn, rubsenpwhf, fsxytfbnme, gbnveyjeaf, fdnbeqvmyn,
      dmeafymsyq, ghjsenzenf, vmvxwjurxu, doiafrwqyo, ultkbihtqw, qxbiekkxho,
      fznbgovaym, mxbienpxhf, dgebdqmzgq, bliorigtcj, fynbjovaui, ljweaischn,
      lqbnekkxhn, hlaoaiyqrn, nvvhbsaykw, doiafrwsyq, ghjseyjelf, ylaoaiyqrn,
      dgebybmsgq, lrwelkkphn, fpcykfbimv, dojfwdkqat, zsdgxatlvt, doxfhrhqwt,
      fpctkcbimv, fmnxsrbrxg, dgebdqmzgy, qxbienkxho, uoqhbtxtqw, uvqhbhxtqw,
      lxbiekkxhn, fynljovaui, ssdzxlbfvd, gynjeyjkai, qxbiekkxha, ulqkbthtqw,
      nmvhwsurdw, fanbzovaym, pltorigtcx, firqucbomh, fkxytfbnme, dgebyqmsgq,
      fpzytfbgme, kvhhbhltqw, itdghamzvr, ultkbigtqw, ssdzxfbnmb, lfwmaifchn,
      pltkrigtcx, elgoiiyjrn, firqnwbomk, fynjjycvpi, wmmxsjbrxg, fmnxnrbrxg,
      zsdgxablvt, firqvwbomk, mxbienkxhf, elgoriyjrz, fynjjywbei, rwbsenpubf,
      igdgddmzgy, doiafymsyq, itdgddmzjy, fanbjovazi, ficqucbomh, doifhrhqyo,
      tlioriyjrz, lqynckkphn, uvqhbxxtqw, doiafrwqyq, mxbienpwhf, dgebybmssq,
      ljweaifchn, tliorigtij, fkzytfbnme, ljwelkschn, gynjeyjeai, doxfhrhqat,
      mubsenpwhf, tliorietrz, gwbsenpubf, fmnwnrbrxg, nvvhbsaydw, lnbnekkxhn,
      nvphbpaykw, fynjjzwbei, wmvxwjurxu, fznbpovaym, gbnveyjetf, dgsbdqmzgy,
      dgeaqmmsyq, fynjjycbwi, doaafymsyq, ultkbigtqx, jsdztfbnme, fznbgvvayc,
      ylaoiiyqrn, fanbzovazm, lnbpekkxhn, fdnbgqvayc, nvphbpayqw, nmvxwsurdu,
      ssdzxfbhmb, bltorigtcj, hlafaifdrn, dojfhrhqat, draafymsyq, ghusenvebf,
      lrwelkrphn, ghjreyjetf, firqvwboml, gynjeyckai, lxbpekkxhn, doiafrmsyq,
      vmvxwsurxu, fpcykfbimp, lqbnokkxhn, ssdgxabfvd, gbnjeyjeaf, nmvhbsordw,
      avphbgitqw, nmvxwsurxu, qxbienkxhf, ssdzxebfvd, fdnbeqvayn, fyncjzvaoi,
      fyncjzvboi, itdghdmzjy, nmvhbsoydw, itdghdmzjs, ulqhbthtqw, ghusenveff,
      nmvhwsurdu, dgeaqwmsyq, fanbjovaui, xsdgxabfvd, ssdzxlbhmb, ultkbuhtqw,
      ljwelkrphn, ylgoiiyjrn, ogdgddmzgy, wmfxsjbrxg, hlwdaifchn, firwnwbrmk,
      fdnbgvvayc, ulqhbtxtqw, fccqucbimh, zsdgxabfvt, gynjjycvai, fmnxsjbrxg,
      fynjjycvwi, fmmxsjbrxg, gwusenpubf, ulqkbuhtqw, gbjreyjetf, itdghamzvt,
      fccqucbomh, flnbeqvmyn, pltkrigtqx, zsdghatlvt, ghusenzeff, fanbjovazm,
      fcctucbimh, gbnreyjetf, ghusenzenf, ssdzxlbfmb, elgomiyjrn, elgomiyjrz,
      lqweckkphn, avphbhitqw, firqucboml, avkhbhltqw, ylaoiiyjrn, tliorigtrj,
      ghusenpebf, tlioriejrz, avkhbhdtqw, ssdzxfbnme, isdghatlvt, fdnbgqvayn,
      iedgddmzgy, ogluddmzgy, finwnwbrxk, nmvhbsurdw, ljwelknphn, ssdztfbnme,
      hlwdaifdhn, dgeaqmmssq, ogduddmzgy, dgeaqbmssq, oglbddmzgy, xsdgxabfvt,
      wmfxwjqrxu, lqyeckkphn, fpzykfbime, ghjseyzenf, fpctucbimh, nvphbgitqw,
      fpctkfbimv, fanbpovaym, hfwdaifchn, fpzykfbimp, nmvhbsaydw, dojfhrkqat,
      isdghamlvt, ssdgxebfvd, lqbnokkphn, firqnwbrmk, kvkhbhltqw, fkzytfbgme,
      dmeafwmsyq, fsdytfbnme, wmvxwjqrxu, gynjjycvpi, cltorigtcj, uoqhbxxtqw,
      ljwelknchn, fznbgovayc, doiahrhqyo, ogobddmzgy, bliorigtij, nvphbgayqw,
      firwnwbrxk, doxfhrhqyo, avphbhdtqw, ogobdqmzgy, ghjseyjenf, ogsbdqmzgy,
      jsdytfbnme, rwbsenpuhf, tliorietrj, finwnrbrxg, ssdzxlbfvb, wmfxwjbrxg,
      finwnwbrxg, dreafymsyq, mxbsenpwhf, fynljzvaoi, itdghdmzvs, lrwefkkphn,
      dgebqbmssq, cltorigtcx, gbnjeyjeai, lqwefkkphn, bojfwdkqat, dmeaqwmsyq,
      nvphbsaykw, dgebdqmsgq, ljwmaifchn, itdghamlvt, gynjeycvai, fynjjycbei,
      kvqhbhxtqw, doiahrwqyo, lqbnckkphn]
    expected: 285

  # A short list with far too many shortest ladders to follow them all.
  - name: many-ladders
    begin: xssysowxyf
    end: tasphhwdkt
    words: [ncqjbmlnim, nuipboiuam, nuimbhvuum, nssysowzyf, npilbhbuum,
      npilbtbuim, tasphvwdkt, nksyfowzys, nksafowpzs, wcbduotjhx, navqkmwxbk,
      npijbtbuim, acbdcpywhx, npqjbmlnim, aaxdjpwwtx, nubhjoieam, adbdjpwwtx,
      naxqkvwxbk, nubpboiuum, nksysowzys, saspovidkt, sapqovcdky, lmbduotohm,
      npilbtbuum, vcbdcotkhx, naxqovwdbk, wcbduotkhm, nssysowxyf, nsvmgmwxip,
      xaxdjawptx, wcbduotjhm, nubpboiuam, nssysowzys, adbdcpywhx, nsvmgmzxik,
      lcbduotjhm, naxqkmzxbk, ncqjgmwnim, vcbduotkhx, wcbdcotkhx, napqovcdbk,
      nsvmgmzxip, nuimbovuum, wcbduotkhx, lmbhuotjhm, npqjbtluim, xawajawptx,
      nsvqgmzxdk, npilbhbuim, npimbhbuum, sapqovcdby, npijbmluim, tasphhwdkt,
      ncvmgmwnip, nawazowpjx, nusafowpzs, nuwazowpjt, ncvmgmwxim, imbhjoieam,
      ncqjbmwnim, nsvqkmzxbk, nusazowpjt, napqovcdky, nasazowpjt, ncqmgmwnim,
      sapqovcdkt, nusazowpjs, vcbdcpywhx, navqkmzxdk, saspovcdkt, lmbhuotoam,
      naxqomwxbk, nsvmgmzxdp, nawazowpjt, ncqjgmlnim, sappovidkt, nubpboieam,
      nuimboiuum, nmbhjoteam, naxqovcxbk, nmbhjoieam, ncqjbmluim, nusazowpzt,
      nubhboieam, ncvmgmwnim, npilbtluim, nuipboiuum, nsvqkmzxdk, xaxdjpwwtx,
      vcbdcoykhx, naxqkmwxbk, sappovcdky, vcbdcptkhx, sasphvidkt, nksasowzys,
      imbhuotoam, nuipbovuum, xawajowpjx, ncvmgmwxip, naxqovcdbk, acbdcpywtx,
      vcbdcpykhx, xawazowpjt, naxqovcdby, acbdcpykhx, tasphhidkt, xawajowptx,
      xssysowzyf, nksazowpzs, imbhuotohm, adbdjpywtx, xawazowpjx, ncvmgmzxip,
      adbdcpywtx, napqovcdby, lmbhuotohm, imbhjoteam, nusazowpzs, wmbduotjhm,
      nksafowzzs, xaxajawwtx, naxqovwxbk, aabdjpwwtx, imbhuoteam, xawazowptx,
      navqkmzxbk, nksysowzyf, nubhboiuam, aaxdjawwtx, imbhjotoam, npimbovuum,
      xaxajawptx, sappovcdkt, nsvmkmzxdk, npijbtluim, nksafowpys, lmbduotjhm,
      adbdcpwwtx, taspovidkt, xaxdjawwtx, nsvmgmzxdk, tasphvidkt, adxdjpwwtx,
      npilbhvuum, ncvjgmwnim, npimbhvuum, npqjbmluim, xaxajowptx, nmbhboieam,
      nksafowzys]
    expected: 101

  # Real words, with the two ends far apart.
  - name: dictionary
    begin: swan
    end: each
    words_file: standard-words/dictionary.txt
    expected: 14

  # Too many words to compare each with each, or to look one up by reading the
  # list.
  - name: large
    begin: szoyfzorcu
    end: cphvovhpdk
    words_file: standard-words/large.txt
    expected: 200
